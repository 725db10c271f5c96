"""Printed things that lie askew."""

from collections.abc import Callable, Hashable
from copy import copy
from typing import TypeVar

import pygame

from game.ui.art.props import silhouette, turned
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import Canvas

C = TypeVar("C", bound=Canvas)


def tilted(
    canvas: C, box: Box, degrees: float, paint: Callable[[C], object], drop: float = 0
) -> pygame.Surface:
    """With a shadow `drop` below it. It is painted at twice the size, as turning blurs small letters.

    `paint` must not use `kept` pictures, whose keys know nothing of the scale.
    """
    fine = copy(canvas)
    fine.scale *= 2
    flat = fine.painted(box.inflate(4 + 2 * drop, 4 + 2 * drop), paint)  # type: ignore[arg-type]
    picture = pygame.transform.smoothscale_by(pygame.transform.rotozoom(flat, degrees, 1), 0.5)
    if not drop:
        return picture
    shadow, both = picture.copy(), pygame.Surface(picture.size, pygame.SRCALPHA)
    shadow.fill((*canvas.theme.shadow, 90), special_flags=pygame.BLEND_RGBA_MULT)
    both.blits([(shadow, (canvas.px(drop * 0.6), canvas.px(drop))), (picture, (0, 0))])
    return both


def draw_with_shadow(canvas: Canvas, picture: pygame.Surface, centre: Point, drop: float) -> None:
    shadow = picture.copy()
    shadow.fill((*canvas.theme.shadow, 90), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.image(shadow, (centre[0] + drop * 0.6, centre[1] + drop))
    canvas.image(picture, centre)


def draw_tilted(canvas: Canvas, box: Box, degrees: float, paint: Callable[[Canvas], object]) -> None:
    """Draw it turned, with a shadow. It is quicker than `tilted`, and less sharp."""
    picture = canvas.painted(box.inflate(4, 4), paint)  # a clear rim keeps the turned edge smooth
    turned = pygame.transform.rotozoom(picture, degrees, 1) if degrees else picture
    draw_with_shadow(canvas, turned, box.center, min(6, box.h / 24))


def draw_askew(
    canvas: Canvas, key: Hashable, box: Box, degrees: float, paint: Callable[[Canvas], object]
) -> None:
    """Draw it turned and with a shadow, from a picture that is kept under `key`."""

    def make() -> pygame.Surface:
        picture, drop = turned(canvas.painted(box, paint), degrees), canvas.px(min(10, box.h / 20))
        both = pygame.Surface((picture.width + drop, picture.height + 2 * drop), pygame.SRCALPHA)
        both.blit(silhouette(picture, canvas.theme.ground, 115), (drop, 2 * drop))
        both.blit(picture, (drop // 2, drop))
        return both

    canvas.image(canvas.pictures.get((key, round(box.w), round(box.h), degrees), make), box.center)
