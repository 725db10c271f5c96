"""The players' pieces. Each has a shape as well as a colour, so colour alone tells nothing."""

from functools import lru_cache

import pygame

from game.ui.core.paint.colours import RGB
from game.ui.core.paint.svg import document, paint, render_fine

_COLOURS: tuple[RGB, ...] = (
    (250, 104, 60),
    (76, 170, 255),
    (255, 220, 56),
    (255, 156, 212),
    (96, 204, 92),
    (240, 243, 248),
    (184, 138, 252),
    (72, 228, 218),
)
# Outlines in a square of 100, balanced to look equally heavy.
_SHAPES = (
    "M50 0L63.5 32.5L99 35.5L72 59L80 93L50 75L20 93L28 59L1 35.5L36.5 32.5Z",  # star
    "M50 15A35 35 0 0 1 50 85A35 35 0 0 1 50 15Z",  # disc
    "M50 2L95 80H5Z",  # triangle
    "M36 6H64V36H94V64H64V94H36V64H6V36H36Z",  # cross
    "M15 15H85V85H15Z",  # square
    "M60 5A46 46 0 1 0 93 68A37 37 0 0 1 60 5Z",  # crescent
    "M50 0L88 50L50 100L12 50Z",  # diamond
    "M42 2H76L59 37H86L32 100L43 58H17Z",  # bolt
    "M50 95C38 77 6 61 6 36C6 10 41 5 50 30C59 5 94 10 94 36C94 61 62 77 50 95Z",  # heart
)
# The two counts share no factor, so every pairing comes up once before any repeats.
TOKEN_COUNT = len(_COLOURS) * len(_SHAPES)


def token_colour(index: int) -> RGB:
    return _COLOURS[index % len(_COLOURS)]


@lru_cache(maxsize=128)
def shape(index: int, size: int, colour: RGB) -> pygame.Surface:
    return render_fine(document(100, 100, _emblem(index, 50, 50, 100, colour)), (size, size))


def _emblem(index: int, x: float, y: float, size: float, colour: RGB) -> str:
    return (
        f'<path transform="translate({x - size / 2} {y - size / 2}) scale({size / 100})" '
        f'd="{_SHAPES[index % len(_SHAPES)]}" fill="{paint(colour)}"/>'
    )
