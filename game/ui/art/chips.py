"""Casino chips: one from above, a stack, a heap."""

from functools import lru_cache
from math import ceil, cos, floor, radians, sin

import pygame

from game.ui.art.palette import BRASS, IVORY, IVORY_DARK
from game.ui.core.paint.colours import BLACK, RGB, WHITE, mix
from game.ui.core.paint.svg import document, gradient, ground_shadow, paint, render_fine

CHIP_COLOURS: tuple[RGB, ...] = (
    (44, 110, 200),
    (200, 44, 40),
    (30, 150, 92),
    (48, 52, 58),
    (134, 70, 176),
    (226, 150, 36),
)

_MOST = 20
# A stack is drawn 120 wide with its shadow: chips of radius 50, flattened by the viewing angle.
_WIDTH = 120
_TILT = 0.4
_THICKNESS = 11
_FOOTPRINT = 61  # the height of one chip with its shadow
_LOWEST_HEAP = 160
_POSES = (0, 2, 1, 2, 0, 1, 0)
_SPOT = 22  # degrees
_ROW_STEP = 34
_COLUMN_STEP = 104
_SIDE_LIGHT = (
    '<linearGradient id="side" gradientUnits="userSpaceOnUse" x1="-50" y1="0" x2="50" y2="0">'
    '<stop offset="0" stop-color="#000" stop-opacity=".35"/>'
    '<stop offset=".3" stop-color="#000" stop-opacity="0"/>'
    '<stop offset=".55" stop-color="#000" stop-opacity=".1"/>'
    '<stop offset="1" stop-color="#000" stop-opacity=".55"/></linearGradient>'
)


@lru_cache(maxsize=48)
def chip(tier: int, size: int) -> pygame.Surface:
    """Seen from above. The inlay, 62% of the width, is left plain for the value."""
    colour = CHIP_COLOURS[tier % len(CHIP_COLOURS)]
    body = (
        gradient("clay", (-25, -45), (25, 45), mix(colour, WHITE, 0.16), colour, mix(colour, BLACK, 0.22))
        + f'<circle r="51.5" fill="{paint(mix(colour, BLACK, 0.6))}"/>'
        + _face("url(#clay)", -_SPOT // 2)
        + '<circle r="48.5" fill="none" stroke="#fff" stroke-width="1.2" opacity=".25"/>'
    )
    return render_fine(document(104, 104, f'<g transform="translate(52 52)">{body}</g>'), (size, size))


@lru_cache(maxsize=48)
def chip_stack(colour: RGB, count: int, width: int) -> pygame.Surface:
    """The surface is as tall as the stack, so place it by its bottom edge."""
    count = min(max(count, 1), _MOST)
    return _stack(colour, count, max(1, width))


@lru_cache(maxsize=12)
def chip_pile(count: int, size: tuple[int, int]) -> pygame.Surface:
    """Nothing at 0; from 20 on, the heap fills the box."""
    columns = min(max(round(size[0] / max(1, size[1]) * 2.4), 2), 7)
    scale = min(size[0] / ((columns - 1) * _COLUMN_STEP + _WIDTH), size[1] / _LOWEST_HEAP)
    width = max(1, int(_WIDTH * scale))
    headroom = size[1] - (_FOOTPRINT + 2 * _ROW_STEP) * scale
    tallest = min(int(headroom / _rise(width)) + 1, _MOST)
    places = _places(columns)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for rank, (row, column) in sorted(enumerate(places), key=lambda entry: -entry[1][0]):
        full = tallest * (0.4, 0.78, 1)[row] * (1 - int(abs(column) * 2) / columns * 0.5) - rank % 2
        if (grown := _growth(count, rank / len(places))) > 0:
            # This stride keeps the same colour from standing side by side.
            colour = CHIP_COLOURS[floor(column + row * 2.5 + 5) % len(CHIP_COLOURS)]
            stack = _stack(colour, max(1, ceil(full * grown)), width)
            foot = (size[0] / 2 + column * _COLUMN_STEP * scale, size[1] - row * _ROW_STEP * scale)
            surface.blit(stack, stack.get_rect(midbottom=foot))
    return surface


def _places(columns: int) -> list[tuple[int, float]]:
    """(row from the front, column from the middle) in staggered rows, the central ones first."""
    places = [
        (row, column - (across - 1) / 2)
        for row, across in enumerate((columns - 1, columns, columns - 1))
        for column in range(across)
    ]
    return sorted(places, key=lambda place: abs(place[1]) + abs(place[0] - 1) * 0.6)


def _growth(count: int, lateness: float) -> float:
    """How much of a stack stands, at most 1. Outer stacks begin later; all are whole together."""
    start = lateness * 0.75
    share = (min(count, _MOST) / _MOST - start) / (1 - start)
    return float(share**0.6) if share > 0 else 0


def _rise(width: int) -> int:
    """Whole pixels from chip to chip, so that every seam is equally sharp."""
    return max(1, round(_THICKNESS * width / _WIDTH))


def _stack(colour: RGB, count: int, width: int) -> pygame.Surface:
    """Piled up from a few cached chips, which is far faster than drawing each."""
    shadow = _shadow(width)
    top = (count - 1) * _rise(width)
    surface = pygame.Surface((width, top + shadow.height), pygame.SRCALPHA)
    surface.blit(shadow, (0, top))
    for level in range(count):
        surface.blit(_lying_chip(colour, _POSES[level % len(_POSES)], width), (0, top - level * _rise(width)))
    return surface


@lru_cache(maxsize=8)
def _shadow(width: int) -> pygame.Surface:
    return _layer(ground_shadow(61, 36, 59, 25), width)


@lru_cache(maxsize=96)
def _lying_chip(colour: RGB, pose: int, width: int) -> pygame.Surface:
    """Each pose is turned and a little out of line, as a hand would leave it."""
    turn = pose * 20 + 5
    face = _face(paint(mix(colour, WHITE, 0.08)), turn)
    return _layer(
        f'{_SIDE_LIGHT}<g transform="translate({58.5 + pose * 1.5} 22)">{_edge(colour, turn)}'
        f'<g transform="scale(1 {_TILT})">{face}'
        f'<path d="M0 -19L19 0L0 19L-19 0Z" fill="{paint(colour)}"/></g></g>',
        width,
    )


def _layer(body: str, width: int) -> pygame.Surface:
    return render_fine(document(_WIDTH, _FOOTPRINT, body), (width, ceil(width * _FOOTPRINT / _WIDTH)))


def _edge(colour: RGB, turn: int) -> str:
    deep = 50 * _TILT
    band = f"M-50 0V{_THICKNESS}A50 {deep} 0 0 0 50 {_THICKNESS}V0A50 {deep} 0 0 1 -50 0Z"
    spots = ""
    for angle in range(turn + 60, 270, 60):
        first, last = max(angle, 90), min(angle + _SPOT, 270)
        if first < last:
            (x1, y1), (x2, y2) = _polar(50, first), _polar(50, last)
            spots += f"M{x1} {y1 * _TILT:.1f}v{_THICKNESS}L{x2} {y2 * _TILT + _THICKNESS:.1f}v-{_THICKNESS}Z"
    return (
        f'<path d="{band}" fill="{paint(mix(colour, BLACK, 0.1))}"/>'
        f'<path d="{spots}" fill="{paint(IVORY_DARK)}"/>'
        f'<path d="{band}" fill="url(#side)" stroke="{paint(mix(colour, BLACK, 0.65))}" '
        'stroke-width="1.2" stroke-linejoin="round"/>'
    )


def _face(fill: str, turn: int) -> str:
    spots = ""
    for angle in range(turn, turn + 360, 60):
        corners = (
            (38, angle),
            (50, angle),
            (50, angle + _SPOT / 2),
            (50, angle + _SPOT),
            (38, angle + _SPOT),
        )
        spots += "M" + "L".join("{} {}".format(*_polar(*corner)) for corner in corners) + "Z"
        x, y = _polar(43, angle + 30 + _SPOT / 2)
        spots += f"M{x} {y - 3:.1f}l3 3l-3 3l-3 -3Z"
    return (
        f'<circle r="50" fill="{fill}"/><path d="{spots}" fill="{paint(IVORY)}"/>'
        '<circle r="35.5" opacity=".35"/>'
        f'<circle r="33.2" fill="{paint(IVORY)}" stroke="{paint(BRASS)}" stroke-width="2"/>'
    )


def _polar(radius: float, degrees: float) -> tuple[float, float]:
    """Clockwise from the top."""
    return round(radius * sin(radians(degrees)), 1), round(-radius * cos(radians(degrees)), 1)
