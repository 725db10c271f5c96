"""The drawings in assets/icons: white is ink, black is cut out of it."""

from functools import lru_cache

import pygame

from game.formats.shipped import ASSETS
from game.ui.core.paint.colours import BLACK, RGB, WHITE
from game.ui.core.paint.svg import copy_into, render_fine

_GILDING = ((250, 235, 192), (246, 222, 150), (217, 180, 92), (187, 150, 70))


@lru_cache(maxsize=384)
def icon(name: str, size: int, colour: RGB) -> pygame.Surface:
    markup = (ASSETS / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    drawing = render_fine(markup, (size, size)).premul_alpha()
    # The renderer has no masks, so brightness is turned into opacity here.
    pixels = bytearray((*colour, 0)) * (drawing.width * drawing.height)
    pixels[3::4] = pygame.image.tobytes(drawing, "RGBA")[::4]
    surface = pygame.Surface(drawing.size, pygame.SRCALPHA)
    copy_into(surface, pygame.image.frombuffer(pixels, drawing.size, "RGBA"))
    return surface


@lru_cache(maxsize=96)
def gilded(name: str, size: int) -> pygame.Surface:
    """The icon in brass, lifted off the ground by a shadow."""
    face = icon(name, size, WHITE).copy()
    face.blit(_gilding(face.size), special_flags=pygame.BLEND_RGB_MULT)
    shadow = pygame.transform.box_blur(icon(name, size, WHITE), max(1, size // 48))
    shadow.fill((*BLACK, 150), special_flags=pygame.BLEND_RGBA_MULT)
    surface = pygame.Surface(face.size, pygame.SRCALPHA)
    surface.blit(shadow, (0, max(1, size // 36)))
    surface.blit(face)
    return surface


def _gilding(size: tuple[int, int]) -> pygame.Surface:
    strip = pygame.Surface((1, len(_GILDING)), pygame.SRCALPHA)
    for row, colour in enumerate(_GILDING):
        strip.set_at((0, row), colour)
    return pygame.transform.smoothscale(strip, size)
