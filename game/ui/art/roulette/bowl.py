"""The drawings that make up the roulette wheel, as SVG shapes round the origin; the rim's radius is 100.

Each function gives its layers from the bottom up, so that they can be rendered one at a time.
"""

import math
from collections.abc import Iterator, Sequence

from game.ui.art.props import linear, radial
from game.ui.core.boxes import Point

TRACK = 85.0
DEFLECTORS = 78.3
ROTOR = 74.0
NUMBERS = 66.2
POCKETS = 52.6
_NUMBERS_IN = 59.0
_CONE = 46.0


def polar(radius: float, bearing: float) -> Point:
    """Bearings are degrees clockwise from the top."""
    return radius * math.sin(math.radians(bearing)), -radius * math.cos(math.radians(bearing))


def wedge(inner: float, outer: float, bearing: float, width: float) -> str:
    """Path data for a piece of a ring."""
    first, last = bearing - width / 2, bearing + width / 2
    corners = polar(outer, first), polar(outer, last), polar(inner, last), polar(inner, first)
    a, b, c, d = (f"{x:.2f} {y:.2f}" for x, y in corners)
    return f"M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"


def _ring(inner: float, outer: float, paint: str, opacity: float = 1) -> str:
    stroke = f'stroke="{paint}" stroke-width="{outer - inner:.2f}" opacity="{opacity}"'
    return f'<circle r="{(inner + outer) / 2:.2f}" fill="none" {stroke}/>'


def _around(shape: str, count: int, start: float = 0) -> str:
    return "".join(f'<g transform="rotate({start + 360 * i / count:.3f})">{shape}</g>' for i in range(count))


def _brass(reach: float) -> str:
    tones = "#fff3c4", "#e2bd62", "#9a7129", "#ecd083", "#7c5a20"
    stops = ((i / 4, tone, 1) for i, tone in enumerate(tones))
    return linear("brass", (-reach, -reach), (reach, reach), *stops)


def shadow() -> str:
    fade = radial("s", (2, 4), 106, (0.87, "#000", 0.65), (0.95, "#000", 0.2), (1, "#000", 0))
    return fade + '<circle cx="2" cy="4" r="106" fill="url(#s)"/>'


def bowl() -> Iterator[str]:
    rim = (0.89, "#3a150a", 1), (0.925, "#8a3d1b", 1), (0.96, "#6f2c13", 1), (1, "#260d06", 1)
    yield radial("w", (0, 0), 100, *rim) + _ring(88.5, 100, "url(#w)")
    grain = (wedge(r := 90.3 + i * 3.7 % 8, r + 0.22, i * 137.5, 20 + i * 13 % 45) for i in range(46))
    joints = _around('<path d="M-.15-99h.3v10h-.3Z" fill="#1c0904" opacity=".6"/>', 8, 22.5)
    studs = _around('<path d="M-2.6-94.4L0-95.7L2.6-94.4L0-93.1Z" fill="#e6c673"/>', 8)
    yield f'<path d="{"".join(grain)}" fill="#200a04" opacity=".33"/>{joints}{studs}'
    slope = (0.8, "#6a3414", 1), (0.905, "#b9772f", 1), (0.915, "#1d0f09", 1), (0.96, "#4a2814", 1)
    yield radial("t", (0, 0), 89, *slope, (1, "#0c0604", 1)) + _ring(ROTOR - 3, 89, "url(#t)")
    # The rim is convex and the track is hollow, so they catch the light on opposite sides.
    gloss = (0, "#ffe9c8", 0.5), (0.2, "#ffe9c8", 0.06), (0.6, "#000", 0), (1, "#000", 0.4)
    yield linear("g", (-64, -74), (64, 74), *gloss) + _ring(90.5, 98, "url(#g)")
    hollow = (0, "#000", 0.55), (0.5, "#000", 0.05), (0.8, "#ffe9c8", 0.03), (1, "#ffe9c8", 0.3)
    yield linear("h", (-58, -66), (58, 66), *hollow) + _ring(ROTOR, 88.5, "url(#h)")
    yield _brass(72) + _ring(98.8, 100, "url(#brass)") + _ring(88.3, 89.5, "url(#brass)") + _deflectors()


def _deflectors() -> str:
    def diamond(wide: float, tall: float) -> str:
        outline = f'd="M{-wide} 0L0 {-tall}L{wide} 0L0 {tall}Z" stroke="#2a1606" stroke-width=".3"'
        lit = f'd="M{-wide} 0L0 {-tall}V{tall}L{wide} 0Z" fill="#fbe9ae"'
        return f'<g transform="translate(0 {-DEFLECTORS})"><path {outline} fill="#c1953c"/><path {lit}/></g>'

    return _around(diamond(4.6, 1.7), 4, 22.5) + _around(diamond(1.8, 3.3), 4, 67.5)


def rotor(colours: Sequence[str]) -> Iterator[str]:
    """Everything that turns, but for the numerals."""
    step = 360 / len(colours)
    yield "".join(
        f'<path d="{wedge(_CONE - 1, ROTOR, i * step, step + 0.4)}" fill="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    depth = (0.77, "#000", 0.7), (0.85, "#000", 0.25), (0.93, "#000", 0.3), (1, "#000", 0.75)
    yield radial("d", (0, 0), _NUMBERS_IN, *depth) + _ring(_CONE, _NUMBERS_IN, "url(#d)")
    frets = (
        f'<path d="M-.22 {-ROTOR}h.44V{-_NUMBERS_IN}h-.44Z" fill="#d9b45c"/>'
        f'<path d="M-.5 {-_NUMBERS_IN}h1V{-_CONE}h-1Z" fill="#a98234"/>'
        f'<path d="M-.5 {-_NUMBERS_IN}h.5V{-_CONE}h-.5Z" fill="#f6de96"/>'
    )
    yield _around(frets, len(colours), step / 2)
    cone = radial("c", (0, 0), _CONE, (0.2, "#c98542", 1), (0.7, "#94491e", 1), (1, "#4e200d", 1))
    veneer = f'<path d="{wedge(8, _CONE, 0, 22.5)}" fill="#2a0d04" opacity=".2"/>'
    yield f'{cone}<circle r="{_CONE}" fill="url(#c)"/>{_around(veneer, 8)}'
    inlay = _around('<path d="M0-39L2.4-18H-2.4Z" fill="#f0cf86" opacity=".5"/>', 4)
    yield inlay + _ring(40.2, 40.7, "#e2bd62") + _turret()


def _turret() -> str:
    shade = '<path d="M0 0V-30" stroke="#000" stroke-width="5.4" opacity=".16"/>'
    shade += '<circle cy="-31" r="5.6" fill="url(#u)"/>'
    arm = '<path d="M-2.5-6L-1.1-29H1.1L2.5-6Z" fill="url(#a)"/><circle cy="-31" r="3.6" fill="url(#k)"/>'
    arm += '<rect x="-2.3" y="-26.6" width="4.6" height="1.3" rx=".6" fill="url(#a)"/>'
    paints = (
        linear("a", (-2.5, 0), (2.5, 0), (0, "#7c5a20", 1), (0.45, "#fff3c4", 1), (1, "#8a6424", 1))
        + radial("k", (0, -31), 3.6, (0, "#fffbe6", 1), (0.5, "#ecc96f", 1), (1, "#8a6424", 1))
        + radial("u", (0, -31), 5.6, (0.55, "#000", 0.5), (1, "#000", 0))
    )
    return paints + _around(shade + arm, 4, 45)


def lighting() -> Iterator[str]:
    """What lies over the rotor and stays put. Its rings also hide the turning picture's edges."""
    sheen = (0, "#fff2d8", 0.26), (0.45, "#fff2d8", 0), (0.55, "#000", 0), (1, "#000", 0.36)
    yield linear("s", (-30, -35), (30, 35), *sheen) + f'<circle r="{_CONE}" fill="url(#s)"/>'
    rings = (ROTOR - 1.2, ROTOR + 0.3), (_NUMBERS_IN - 0.5, _NUMBERS_IN + 0.5), (_CONE - 0.9, _CONE + 0.6)
    gap = _ring(ROTOR, ROTOR + 0.9, "#140904")
    yield _brass(56) + gap + "".join(_ring(*ring, "url(#brass)") for ring in rings)
    yield (
        _brass(9)
        + radial("u", (1.5, 2.5), 16, (0.6, "#000", 0.55), (1, "#000", 0))
        + radial("k", (-2, -2.4), 9, (0, "#fffdf0", 1), (0.35, "#efcf78", 1), (1, "#6e4d18", 1))
        + '<circle cx="1.5" cy="2.5" r="16" fill="url(#u)"/><circle r="11.5" fill="url(#brass)"/>'
        + _ring(8.6, 9.1, "#5d4114", 0.7)
        + '<circle cx=".5" cy=".8" r="6.8" fill="#3c2808" opacity=".6"/><circle r="6.2" fill="url(#k)"/>'
    )


def highlight(step: float) -> str:
    """A lit frame round the top pocket, and a pointer on the slope above it."""
    frame = f'd="{wedge(_CONE, ROTOR, 0, step + 1.4)}" fill="none" stroke-linejoin="round"'
    glow = "".join(
        f'<path {frame} stroke="#ffe27a" stroke-width="{w}" opacity=".16"/>' for w in (5, 3.8, 2.6)
    )
    pointer = '<path d="M-4.6-85H4.6L0-76.5Z" fill="#fff6d0" stroke="#3c2808" stroke-width=".6"/>'
    return f'{glow}<path {frame} stroke="#fffbe6" stroke-width="1.2"/>{pointer}'


def ball() -> str:
    """Radius 3.3, with its shadow."""
    return (
        radial("s", (0.9, 1.2), 4.6, (0.5, "#000", 0.6), (1, "#000", 0))
        + radial("b", (-1, -1.2), 5, (0.15, "#fff", 1), (0.55, "#efeadb", 1), (1, "#8f8a7c", 1))
        + '<circle cx=".9" cy="1.2" r="4.6" fill="url(#s)"/><circle r="3.3" fill="url(#b)"/>'
    )
