"""A guest's pattern as a cloth, to fill a part of a chart with."""

import pygame

from game.ui.art.drawings import art
from game.ui.art.guests import drawing_of
from game.ui.core.canvas import Canvas
from game.ui.core.paint.colours import RGB

_REPEAT = (0, 4, 264, 14.7)  # of the awning, above its scallops
_SCALE = 0.7
_STRENGTH = 46


def patterned(canvas: Canvas, guest: int, size: tuple[int, int], tone: RGB) -> pygame.Surface:
    tile_size = canvas.px(_REPEAT[2] * _SCALE), canvas.px(_REPEAT[3] * _SCALE)
    tile = pygame.Surface(tile_size, 0, 32)
    tile.fill(tone)
    pattern = art(drawing_of(guest, "awning-wide"), tile_size, crop=_REPEAT)
    pattern.set_alpha(_STRENGTH)
    tile.blit(pattern)
    cloth = pygame.Surface(size, pygame.SRCALPHA)
    across, down = range(0, size[0], tile.width), range(0, size[1], tile.height)
    cloth.blits([(tile, (x, y)) for x in across for y in down])
    return cloth
