"""Playing cards and jokers. Drawings are 100 × 140 round their middle."""

from functools import lru_cache

import pygame

from game.ui.art.cards.courts import court
from game.ui.art.palette import BRASS, BRASS_LIGHT, INK, LACQUER, RED
from game.ui.art.props import drawing, linear, radial
from game.ui.core.boxes import Point
from game.ui.core.paint.blitting import place
from game.ui.core.paint.colours import RGB, mix
from game.ui.core.paint.icons import icon
from game.ui.core.text.fonts import font

# Below this height a joker has room for its games only.
_SMALL = 80


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-17, 17)]


_LAYOUTS: dict[str, list[Point]] = {
    "2": [(0, -42), (0, 42)],
    "3": [(0, -42), (0, 0), (0, 42)],
    "4": _pairs(-42, 42),
    "5": [*_pairs(-42, 42), (0, 0)],
    "6": _pairs(-42, 0, 42),
    "7": [*_pairs(-42, 0, 42), (0, -21)],
    "8": [*_pairs(-42, 0, 42), (0, -21), (0, 21)],
    "9": [*_pairs(-42, -14, 14, 42), (0, 0)],
    "10": [*_pairs(-42, -14, 14, 42), (0, -28), (0, 28)],
}


@lru_cache(maxsize=6)
def card_face(rank: str, suit: str, height: int) -> pygame.Surface:
    colour = RED if suit in ("hearts", "diamonds") else INK
    paper = _stock("#fffdf6", "#f1e8d0", "#b9ac88")
    if rank in _LAYOUTS:
        card = _blank(paper, height).copy()
        for spot in _LAYOUTS[rank]:
            _stamp(card, suit, spot, 22, colour, upside_down=spot[1] > 0)
    elif rank == "A":
        card = _card(paper + _sunburst(31, 40, 0.8) + _hoop(28), height)
        _stamp(card, suit, (0, 0), 42, colour)
    else:
        card = _card(paper + court(rank, suit), height)
        _stamp(card, suit, (0, 0), 11, colour)
    _indices(card, rank, suit, colour)
    return card


@lru_cache(maxsize=4)
def card_back(height: int) -> pygame.Surface:
    field = radial("r", (0, 0), 80, (0, "#a3242a", 1), (1, "#5a0f18", 1))
    field += '<rect x="-45" y="-65" width="90" height="130" rx="4" fill="url(#r)"/>'
    star = '<path d="M0-15L3.5-3.5L15 0L3.5 3.5L0 15L-3.5 3.5L-15 0L-3.5-3.5Z" fill="#f6de96"/>'
    star = f'<g transform="rotate(45) scale(.7)" opacity=".6">{star}</g>{star}'
    return _card(_stock("#fffdf6", "#f1e8d0", "#b9ac88") + field + _lozenge("#4c0c14") + star, height)


@lru_cache(maxsize=48)
def joker_face(games: tuple[str, ...], height: int) -> pygame.Surface:
    if height < _SMALL:
        return _small_joker(games, height)
    middle = -18 if games else 0
    halo = f'<g transform="translate(0 {middle})">{_sunburst(29, 37, 0.7 if games else 0.25)}</g>'
    rule = '<path d="M-33 25H-6V25.7H-33ZM6 25H33V25.7H6ZM0 22.3L3 25.3L0 28.3L-3 25.3Z" fill="#d9b45c"/>'
    card = _card(_lacquer(1.5) + _frame() + halo + (rule if games else ""), height)
    _stamp(card, "joker", (0, middle), 46, BRASS if games else mix(LACQUER, BRASS, 0.4))
    for index, game in enumerate(games):
        spot = (index - (len(games) - 1) / 2) * (25 if len(games) > 2 else 32), 44
        _stamp(card, game, spot, 22 if len(games) > 2 else 27, BRASS_LIGHT)
    return card


@lru_cache(maxsize=6)
def joker_back(height: int) -> pygame.Surface:
    card = _card(_lacquer(max(1.5, 150 / height)) + _lozenge("#0d1114"), height)
    _stamp(card, "joker", (0, 0), 28, BRASS)
    return card


def _small_joker(games: tuple[str, ...], height: int) -> pygame.Surface:
    card = _card(_lacquer(150 / height), height)
    if not games:
        _stamp(card, "joker", (0, 0), 74, mix(LACQUER, BRASS, 0.4))
        return card
    size, spots = (
        (82, [(0, 0)]),
        (62, [(0, -32), (0, 32)]),
        (50, [(-18, -40), (18, 0), (-18, 40)]),
    )[len(games) - 1]
    for game, spot in zip(games, spots, strict=True):
        _stamp(card, game, spot, size, BRASS_LIGHT)
    return card


def _card(shapes: str, height: int) -> pygame.Surface:
    return drawing(shapes, (-50, -70, 100, 140), (round(height * 5 / 7), height))


@lru_cache(maxsize=2)
def _blank(paper: str, height: int) -> pygame.Surface:
    return _card(paper, height)


def _stock(light: str, dark: str, edge: str, line: float = 0.6) -> str:
    box = f'x="{line / 2 - 50}" y="{line / 2 - 70}" width="{100 - line}" height="{140 - line}" rx="7"'
    paint = linear("p", (-40, -70), (40, 70), (0, light, 1), (1, dark, 1))
    return f'{paint}<rect {box} fill="url(#p)" stroke="{edge}" stroke-width="{line}"/>'


def _lacquer(line: float) -> str:
    return _stock("#2b3338", "#07090b", "#d9b45c", line)


def _frame() -> str:
    steps = "M-34-64H34V-60H40V-54H44V54H40V60H34V64H-34V60H-40V54H-44V-54H-40V-60H-34Z"
    return f'<path d="{steps}" fill="none" stroke="#d9b45c" stroke-width=".7" transform="scale(.97)"/>'


def _hoop(radius: float, fill: str = "none") -> str:
    return f'<circle r="{radius}" fill="{fill}" stroke="#d9b45c" stroke-width="1"/>'


def _sunburst(inner: float, outer: float, opacity: float) -> str:
    rays = "".join(
        f'<path d="M-.8 {-inner}H.8L0 {-outer + i % 2 * 4}Z" transform="rotate({i * 7.5})"/>'
        for i in range(48)
    )
    return f'<g fill="#d9b45c" opacity="{opacity}">{rays}</g>'


def _lozenge(ground: str) -> str:
    """The backs' pattern: a fan of rays behind nested diamonds and a medallion."""
    ends = [(x, y) for x in range(-32, 33, 8) for y in (-58, 58)]
    ends += [(x, y) for x in (-40, 40) for y in range(-50, 51, 10)]
    rays = "".join(f"M0 0L{x} {y}" for x, y in ends)
    diamonds = "".join(
        f'<path d="M0 {-r * 1.5}L{r} 0L0 {r * 1.5}L{-r} 0Z" fill="{ground}" stroke-width="{line}"/>'
        for r, line in ((35, 1.2), (30.5, 0.5))
    )
    pattern = f'<g stroke="#d9b45c"><path d="{rays}" stroke-width=".45" opacity=".6"/>{diamonds}</g>'
    return pattern + _frame() + _hoop(19, ground)


def _stamp(
    card: pygame.Surface, name: str, spot: Point, size: float, colour: RGB, upside_down: bool = False
) -> None:
    unit = card.height / 140
    mark = pygame.transform.flip(icon(name, round(size * unit), colour), upside_down, upside_down)
    place(card, mark, (card.width / 2 + spot[0] * unit, card.height / 2 + spot[1] * unit))


def _indices(card: pygame.Surface, rank: str, suit: str, colour: RGB) -> None:
    unit = card.height / 140
    text = font(round(19 * unit)).render(rank, True, colour)
    text = text.subsurface(text.get_bounding_rect())
    text = pygame.transform.smoothscale(text, (min(text.width, round(15.5 * unit)), text.height))
    box = text.get_rect(midtop=(round(11.5 * unit), round(7 * unit)))
    card.blit(text, box)
    card.blit(pygame.transform.flip(text, True, True), (card.width - box.right, card.height - box.bottom))
    _stamp(card, suit, (-38.5, -37), 12, colour)
    _stamp(card, suit, (38.5, 37), 12, colour, upside_down=True)
