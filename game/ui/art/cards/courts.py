"""The kings, queens and jacks: SVG shapes on a card of 100 × 140 whose middle is the origin."""

_GOLD = "#d9b45c"
_INK = "#18191b"
_IVORY = "#fbf5e4"
_SKIN = "#f6dcbc"
_LINE = f'stroke="{_INK}" stroke-width=".5" stroke-linejoin="round"'
# The robe and its trim.
_CLOTH = {
    "hearts": ("#b82422", "#1d3557"),
    "diamonds": ("#c4402a", "#14594a"),
    "clubs": ("#14594a", "#b82422"),
    "spades": ("#1d3557", "#b82422"),
}


def court(rank: str, suit: str) -> str:
    """One half figure in a panel, and the same again upside down."""
    robe, trim = _CLOTH[suit]
    figure = {"K": _king, "Q": _queen, "J": _jack}[rank]
    half = _rays() + _robe(robe, trim) + figure(robe, trim)
    panel = 'd="M-24-58H24L29-53V53L24 58H-24L-29 53V-53Z"'
    return (
        f'<path {panel} fill="#f1e3bb"/>{half}<g transform="rotate(180)">{half}</g>'
        + _shape("M-29-2H29V2H-29Z", _GOLD)
        + f'<circle r="9" fill="{_GOLD}" {_LINE}/><circle r="7.4" fill="{_IVORY}" {_LINE}/>'
        + f'<path {panel} fill="none" stroke="#96712b" stroke-width="1"/>'
    )


def _shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}" {_LINE}/>'


def _stroke(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def _jewel(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" {_LINE}/>'


def _mirrored(shapes: str) -> str:
    return f'{shapes}<g transform="scale(-1 1)">{shapes}</g>'


def _rays() -> str:
    fan = "M0-24L4-58H12ZM0-24L21-58H24L29-53ZM0-24L29-44V-36ZM0-24L29-29V-22Z"
    return _mirrored(f'<path d="{fan}" fill="#e4cb8b"/>')


def _robe(robe: str, trim: str) -> str:
    stripes = _stroke("M21-14L16-2M24.5-12L20.5-2", _GOLD, 0.8)
    lapel = _shape("M7-21L16-18L7 0H0Z", trim) + _stroke("M11.5-18L4-3", _GOLD, 0.8)
    neck = _shape("M-3.4-28H3.4V-20L7-19L0-8L-7-19L-3.4-20Z", _SKIN)
    return _shape("M-28 0L-26-13L-8-21H8L26-13L28 0Z", robe) + _mirrored(stripes + lapel) + neck


def _face() -> str:
    eye = _stroke("M2-36.4Q4-37.6 6.2-36.2M2.2-34.2Q4-35.4 6-34.2", _INK, 0.6)
    eye += f'<circle cx="4" cy="-34" r=".95" fill="{_INK}"/>'
    return (
        _shape("M-8.4-43H8.4V-33Q8-25 0-22.4Q-8-25-8.4-33Z", _SKIN)
        + _mirrored(eye)
        + _stroke("M0-34L-1.1-29.8H.7", "#a8744c", 0.55)
        + '<path d="M-2.4-27Q-1-28.4 0-27.6Q1-28.4 2.4-27Q0-24.8-2.4-27Z" fill="#b82422"/>'
    )


def _king(robe: str, trim: str) -> str:
    sword = _shape("M20.4-21V-45L22-50L23.6-45V-21Z", "#dfe5e8") + _stroke("M22-45V-22", "#8b969c", 0.4)
    sword += _shape("M20.9-20H23.1V-12H20.9Z", _INK) + _shape("M17-22H27V-19.8H17Z", _GOLD)
    return (
        _shape("M-10-42H10L13.5-23H-13.5Z", "#cfcabd")
        + _face()
        + _shape("M-8.4-32L-4-27.5L0-24.6L4-27.5L8.4-32L8-21L0-12L-8-21Z", _IVORY)
        + _mirrored(
            _shape("M0-29.4Q4-30 6.6-25.6Q2-26 0-28Z", _IVORY) + _stroke("M2-22V-17M5-23V-20", _INK, 0.35)
        )
        + _shape("M-10-42Q-9-52 0-52Q9-52 10-42Z", robe)
        + _shape("M-10-41L-13.5-53L-5.5-46L0-55.5L5.5-46L13.5-53L10-41Z", _GOLD)
        + _shape("M-10.4-43H10.4V-39.4H-10.4Z", trim)
        + _jewel(0, -47, 1.6, robe)
        + sword
        + _jewel(22, -11.5, 1.8, _GOLD)
    )


def _queen(robe: str, trim: str) -> str:
    pearls = "".join(_jewel(x, -16 - x * x / 9, 1.1, _IVORY) for x in (-6, -4.3, -2.2, 6, 4.3, 2.2, 0))
    flower = _stroke("M22-29V-13", "#14594a", 0.9) + _shape(
        "M22-27Q15.5-29 16.5-36L22-32L27.5-36Q28.5-29 22-27Z", trim
    )
    return (
        _shape("M-12.5-25Q-15-47 0-47Q15-47 12.5-25Q8-23 5-26H-5Q-8-23-12.5-25Z", _INK)
        + _face()
        + _mirrored(_shape("M0-43Q3-37.5 9-37V-44Z", _INK) + _shape("M10-28L11.6-24L10-21L8.4-24Z", _GOLD))
        + _mirrored(_shape("M3-43L13-50.5L10.6-41Z", _GOLD) + _shape("M0-43L7.4-53.5L7.4-43Z", robe))
        + _shape("M0-56L3.8-48L0-41L-3.8-48Z", _GOLD)
        + _shape("M-11-40Q0-47.5 11-40V-42.4Q0-49-11-42.4Z", _GOLD)
        + _jewel(0, -44.6, 1.9, trim)
        + pearls
        + flower
        + _shape("M22-27Q17.5-33 22-39Q26.5-33 22-27Z", _GOLD)
    )


def _jack(robe: str, trim: str) -> str:
    halberd = _shape("M21.3-44H22.7V-8H21.3Z", "#96712b") + _shape("M22-53L24.2-46L22-42L19.8-46Z", "#dfe5e8")
    return (
        _shape("M-10-42H10L12-28Q10-25 6-27H-6Q-10-25-12-28Z", "#b9772f")
        + _face()
        + _shape("M-2-46Q-10-58-23-53Q-17-45-2-46Z", _IVORY)
        + _stroke("M-3-46.5Q-11-52-20-52.4", "#96712b", 0.5)
        + _shape("M-11-41Q-15-48-3-50Q12-53 15-46L10-41Z", robe)
        + _shape("M-10.5-42.6L10.5-43.6V-40L-10.5-39Z", trim)
        + _jewel(-5, -43, 2.1, _GOLD)
        + _mirrored(_shape("M0-19L5-23.5L10-19.5L4.5-14Z", _IVORY))
        + halberd
        + _shape("M22.7-40L27.4-43Q29-38 27.4-33L22.7-36Z", "#dfe5e8")
    )
