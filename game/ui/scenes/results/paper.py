"""Printed things that lie askew on the poster, its dark band and its ivory margin."""

from collections.abc import Callable

import pygame

from game.ui.core.boxes import Box, Cutter, Point
from game.ui.core.canvas import Canvas

_MARGIN = 7


def draw_with_shadow(canvas: Canvas, picture: pygame.Surface, centre: Point, drop: float) -> None:
    shadow = picture.copy()
    shadow.fill((*canvas.theme.shadow, 90), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.image(shadow, (centre[0] + drop * 0.6, centre[1] + drop))
    canvas.image(picture, centre)


def draw_tilted(canvas: Canvas, box: Box, degrees: float, paint: Callable[[Canvas], object]) -> None:
    picture = canvas.painted(box.inflate(4, 4), paint)  # a clear rim keeps the turned edge smooth
    turned = pygame.transform.rotozoom(picture, degrees, 1) if degrees else picture
    draw_with_shadow(canvas, turned, box.center, min(6, box.h / 24))


def draw_band(canvas: Canvas, band: Box) -> None:
    """The dark foot of the poster."""
    theme = canvas.theme

    def paint(on: Canvas) -> None:
        on.rule(band, theme.ground)
        on.panel(band, (theme.panel, theme.ground), radius=1)
        on.rule(Cutter(band).top(2), theme.accent_dark)

    canvas.cached("poster's band", band, paint, opaque=True)


def draw_margin(canvas: Canvas) -> None:
    whole = canvas.whole
    for x in (-1, whole.w - _MARGIN):
        canvas.rule(Box(x, 0, _MARGIN + 1, whole.h), canvas.theme.text)
    for y in (-1, whole.h - _MARGIN):
        canvas.rule(Box(0, y, whole.w, _MARGIN + 1), canvas.theme.text)
