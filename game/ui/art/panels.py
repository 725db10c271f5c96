"""Smooth rounded boxes. pygame has none, so a finely drawn corner is stretched."""

from functools import lru_cache

import pygame

from game.ui.art.palette import RGB, WHITE

Paint = RGB | tuple[int, int, int, int]
Fill = Paint | tuple[RGB, RGB]
"""One colour, perhaps with an opacity, or two for a gradient from top to bottom."""

_FINE = 4


def panel(
    size: tuple[int, int], radius: int, fill: Fill | None, edge: Paint | None, line: int
) -> pygame.Surface:
    radius = max(1, min(radius, min(size) // 2))
    if fill is None:
        return _stretched(_corners(radius, edge or WHITE, line), size)
    if len(fill) == 2:
        surface = _stretched(_corners(radius, WHITE, 0), size)
        surface.blit(gradient(size, *fill), special_flags=pygame.BLEND_RGB_MULT)
    else:
        surface = _stretched(_corners(radius, fill, 0), size)
    if edge:
        surface.blit(_stretched(_corners(radius, edge, line), size))
    return surface


def blit_rounded(target: pygame.Surface, picture: pygame.Surface, area: pygame.Rect, radius: int) -> None:
    """An opaque picture with its corners rounded off. Only they need blending."""
    (width, height), mask = picture.size, _corners(radius, WHITE, 0)
    side = min(mask.width, width, height) // 2
    for x, left in ((0, 0), (width - side, mask.width - side)):
        for y, top in ((0, 0), (height - side, mask.height - side)):
            corner = mask.subsurface(left, top, side, side).copy()
            corner.blit(picture, (-x, -y), special_flags=pygame.BLEND_RGB_MULT)
            target.blit(corner, area.move(x, y))
    target.blit(picture, area.move(0, side), (0, side, width, height - 2 * side))
    for y in (0, height - side):
        target.blit(picture, area.move(side, y), (side, y, width - 2 * side, side))


def gradient(size: tuple[int, int], top: RGB, bottom: RGB) -> pygame.Surface:
    ends = pygame.Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, size[1])), size)


@lru_cache(maxsize=256)
def _corners(radius: int, colour: Paint, line: int) -> pygame.Surface:
    side = 2 * max(radius, line) + 3
    fine = pygame.Surface((side * _FINE,) * 2, pygame.SRCALPHA)
    fine.fill((*colour[:3], 0))
    pygame.draw.rect(fine, colour, fine.get_rect(), line * _FINE, radius * _FINE)
    return pygame.transform.smoothscale(fine, (side, side))


def _stretched(corners: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    side = corners.width

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        end = min(side // 2, length // 2)
        return [(0, end, 0, end), (side // 2, 1, end, length - 2 * end), (side - end, end, length - end, end)]

    for x, width, to_x, to_width in spans(size[0]):
        for y, height, to_y, to_height in spans(size[1]):
            if to_width and to_height:
                target = surface.subsurface(to_x, to_y, to_width, to_height)
                if (width, height) == (1, 1):
                    target.fill(corners.get_at((x, y)))
                else:
                    pygame.transform.scale(corners.subsurface(x, y, width, height), target.size, target)
    return surface
