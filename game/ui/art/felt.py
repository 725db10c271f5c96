"""The grounds that scenes are drawn on. They are made anew each time, from small cached parts."""

from functools import cache, lru_cache
from math import exp
from operator import add
from random import Random

import pygame

from game.ui.art.palette import FELT, LACQUER
from game.ui.core.paint.colours import BLACK, RGB, mix
from game.ui.core.paint.svg import document, render_svg

_MAP = 48
_GRAIN = 8
_TILE = 192
_THREAD = (6, 11, 9)  # the most that the weave adds to the cloth's colour


def felt(size: tuple[int, int], colour: RGB = FELT) -> pygame.Surface:
    """Woven cloth under a lamp. The weave also hides the steps of the fading light."""
    return _ground(size, _lamplight(colour), _weave())


def lacquer(size: tuple[int, int], colour: RGB = LACQUER) -> pygame.Surface:
    """A polished black ground with a faint pattern of fans."""
    return _ground(size, _lamplight(colour), _fans(max(24, size[1] // 20)))


def _ground(size: tuple[int, int], light: pygame.Surface, tile: pygame.Surface) -> pygame.Surface:
    width, height = size
    # The light changes so slowly that it can be smoothed small and then repeated, which is much faster.
    coarse = pygame.transform.smoothscale(light, (width // _GRAIN + 1, height // _GRAIN + 1))
    rows = pygame.transform.scale(coarse, (width, coarse.height))
    surface = pygame.Surface(size, depth=32)
    surface.blits(((rows, (0, y), (0, y // _GRAIN, width, 1)) for y in range(height)), doreturn=False)
    spots = [(tile, (x, y)) for y in range(0, height, tile.height) for x in range(0, width, tile.width)]
    surface.fblits(spots, pygame.BLEND_RGB_ADD)
    return surface


@lru_cache(maxsize=16)
def _lamplight(colour: RGB) -> pygame.Surface:
    pixels = bytes([round(part * lit) for lit in _falloff() for part in colour])
    return _opaque(pygame.image.frombuffer(pixels, (_MAP, _MAP), "RGB"))


@cache
def _falloff() -> list[float]:
    steps = [step / (_MAP - 1) for step in range(_MAP)]
    return [1 - 0.68 * (1 - exp(-((x - 0.5) ** 2 + (y - 0.45) ** 2) * 3.6)) for y in steps for x in steps]


@cache
def _weave() -> pygame.Surface:
    """Threads that pass over and under each other every two pixels, with some noise."""
    chance = Random(1920)
    warp, weft = ([chance.randrange(5) for _ in range(_TILE)] for _ in range(2))
    threads = bytearray()
    for y in range(_TILE):
        row = bytearray([weft[y]]) * _TILE
        for first in (0, 1) if y // 2 % 2 else (2, 3):
            row[first::4] = bytes(shade + 4 for shade in warp[first::4])
        threads += row
    noise = chance.randbytes(_TILE**2).translate(bytes(value % 9 for value in range(256)))
    tile = pygame.image.frombuffer(bytes(map(add, threads, noise)), (_TILE, _TILE), "P")
    tile.set_palette([mix(BLACK, _THREAD, step / 16) for step in range(17)])
    return _opaque(tile)


@lru_cache(maxsize=4)
def _fans(radius: int) -> pygame.Surface:
    """One repeat of the pattern: each row of fans covers the feet of the row above."""
    ribs = "".join(
        f'<path transform="rotate({angle} 0 50)" d="M0 50V{-42 + abs(angle) ** 2 / 80:.1f}"/>'
        for angle in range(-36, 37, 12)
    )
    fans = "".join(
        f'<g transform="translate({x} {y})"><circle r="50" stroke-width="1.8"/><circle r="43"/>{ribs}</g>'
        for y in (0, 50, 100, 150)
        for x in ((50,) if y % 100 else (0, 100))
    )
    markup = document(100, 100, f'<g fill="#020202" stroke="#0c0b07" stroke-width="1.1">{fans}</g>')
    return _opaque(render_svg(markup, (radius * 2, radius * 2)))


def _opaque(picture: pygame.Surface) -> pygame.Surface:
    """In the ground's own pixel format, which blends fastest."""
    surface = pygame.Surface(picture.size, depth=32)
    surface.blit(picture)
    return surface
