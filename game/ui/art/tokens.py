"""The players' pieces. Each has a shape as well as a colour, so colour alone tells nothing."""

from functools import lru_cache

import pygame

from game.ui.art.palette import INK, LACQUER
from game.ui.core.paint.colours import BLACK, RGB, WHITE, mix
from game.ui.core.paint.svg import document, gradient, ground_shadow, paint, render_fine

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

_GLOSS = "M13 45A32 32 0 0 1 72 28C54 22 28 28 13 45Z"
_FOOT = "M35 76H55C55 92 62 97 73 101V106C73 117 17 117 17 106V101C28 97 35 92 35 76Z"


def token_colour(index: int) -> RGB:
    return _COLOURS[index % len(_COLOURS)]


def token(index: int, height: int, runner: bool = False) -> pygame.Surface:
    """A standing piece, 3:4, its foot at the bottom centre. A runner shows its black side."""
    return _token(index, height, runner)  # the cache would tell a default from the same value given


@lru_cache(maxsize=96)
def _token(index: int, height: int, runner: bool) -> pygame.Surface:
    body = ground_shadow(45, 109, 44, 11) + _foot(token_colour(index)) + _head(index, runner)
    return render_fine(document(90, 120, body), (round(height * 3 / 4), height))


@lru_cache(maxsize=96)
def owner_mark(index: int, size: int) -> pygame.Surface:
    colour = token_colour(index)
    tag = (
        f'<rect x="3" y="3" width="94" height="94" rx="14" fill="{paint(colour)}" '
        f'stroke="{paint(mix(colour, BLACK, 0.4))}" stroke-width="6"/>'
    )
    return render_fine(document(100, 100, tag + _emblem(index, 50, 50, 70, INK)), (size, size))


@lru_cache(maxsize=128)
def shape(index: int, size: int, colour: RGB) -> pygame.Surface:
    return render_fine(document(100, 100, _emblem(index, 50, 50, 100, colour)), (size, size))


def _emblem(index: int, x: float, y: float, size: float, colour: RGB) -> str:
    return (
        f'<path transform="translate({x - size / 2} {y - size / 2}) scale({size / 100})" '
        f'd="{_SHAPES[index % len(_SHAPES)]}" fill="{paint(colour)}"/>'
    )


def _foot(colour: RGB) -> str:
    shade = mix(colour, BLACK, 0.4)
    return (
        gradient("foot", (17, 0), (73, 0), colour, mix(colour, WHITE, 0.55), colour, shade)
        + f'<path d="{_FOOT}" stroke="{paint(LACQUER)}" stroke-width="6" stroke-linejoin="round"/>'
        f'<path d="{_FOOT}" fill="url(#foot)"/>'
        '<path d="M17 101C22 111 68 111 73 101V106C73 117 17 117 17 106Z" opacity=".28"/>'
        '<path d="M18 101C24 110 66 110 72 101" fill="none" stroke="#fff" stroke-width="2" opacity=".8"/>'
        '<path d="M34 84H56L59 92Q45 96 31 92Z" opacity=".3"/>'
    )


def _head(index: int, runner: bool) -> str:
    colour = token_colour(index)
    if runner:
        rim = (mix(colour, WHITE, 0.4), colour, colour)
        face = (mix(LACQUER, WHITE, 0.14), LACQUER, BLACK)
    else:
        rim = (WHITE, WHITE, mix(colour, WHITE, 0.55))
        face = (mix(colour, WHITE, 0.2), colour, mix(colour, BLACK, 0.16))
    return (
        gradient("rim", (25, 5), (65, 85), *rim)
        + gradient("face", (32, 12), (58, 78), *face)
        + f'<circle cx="45" cy="45" r="45" fill="{paint(LACQUER)}"/>'
        '<circle cx="45" cy="45" r="40.3" fill="url(#rim)"/>'
        f'<circle cx="45" cy="45" r="35.7" fill="{paint(mix(colour, BLACK, 0.45))}"/>'
        '<circle cx="45" cy="45" r="34.5" fill="url(#face)"/>'
        f'<path d="{_GLOSS}" fill="#fff" opacity="{0.1 if runner else 0.26}"/>'
        + _emblem(index, 45, 45, 52, colour if runner else INK)
    )
