"""The menu's bay at dusk, where the sun sets as a roulette wheel, and the props on its terrace."""

import pygame

from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_porter
from game.ui.art.inks import RED, Inks
from game.ui.art.lobby import PIXELS_A_UNIT, draw_row_of, draw_wash
from game.ui.core.boxes import Box
from game.ui.core.canvas import DESIGN, Canvas

_HORIZON = 373.3
_RAYS = 24


def terrace_box(canvas: Canvas) -> Box:
    """Where the posters stand. A taller window has more sky, and a wider one more sea."""
    return Box((0, 0), DESIGN).move_to(midbottom=canvas.whole.midbottom)


def draw_bay(canvas: Canvas) -> None:
    canvas.cached("menu", canvas.whole, _paint, opaque=True)


def _paint(canvas: Canvas) -> None:
    """Paint the bay in small pieces: SDL's time for a drawing grows with its shapes times its pixels."""
    whole, (x, y) = canvas.whole, terrace_box(canvas).topleft
    horizon = y + _HORIZON
    draw_wash(canvas, "menu/dusk", whole, -y * PIXELS_A_UNIT, whole.h * PIXELS_A_UNIT)
    _paint_rays(canvas, Box(0, 0, whole.w, horizon))
    for name, box in (
        ("aeroplane", Box(0, y / 2, 350, 120)),
        ("fireworks", Box(whole.w - 350, y / 2, 350, 144)),
        ("sun", Box(x + 360, horizon - 222, 560, 222)),
        ("glints", Box(x, horizon, 1280, 92)),
        ("shore", Box(whole.w - 494, y + 130, 494, 246)),
        ("liner", Box(x / 2, y + 148, 480, 256)),
        ("floor", Box(x, y + 660, 1280, 60)),
    ):
        draw_art(canvas, f"menu/{name}", box)
    draw_row_of(canvas, "menu/baluster", Box(0, y + 479, 26.7, 45.4))


def _paint_rays(canvas: Canvas, sky: Box) -> None:
    """Paint the sun's rays without smoothing.

    They are too faint to show their steps, and smooth ones would take ten times as long.
    """
    rays = pygame.Surface(canvas.area(sky).size, pygame.SRCALPHA)
    sun = pygame.Vector2(canvas.at((sky.centerx, sky.bottom - 13)))
    reach = pygame.Vector2(-rays.width - rays.height, 0)
    for ray in range(_RAYS):
        tips = [sun + reach.rotate((ray + side) * 180 / _RAYS) for side in (0, 0.5)]
        pygame.draw.polygon(rays, (*RED.palest, 18), [sun, *tips])
    canvas.put(rays, canvas.at(sky.topleft))


def draw_host_above(canvas: Canvas, poster: Box, drawing: str, inks: Inks) -> None:
    """Draw somebody in an arch, who looks over the top of a poster."""
    draw_art(canvas, "menu/niche", Box(poster.centerx - 57.5, poster.y - 78, 115, 79), inks)
    draw_art(canvas, drawing, Box(poster.centerx - 44, poster.y - 85, 88, 97))


def draw_blank_ticket(canvas: Canvas, box: Box) -> None:
    """Draw an empty ticket. Its shadow lies outside the box."""
    draw_art(canvas, "menu/ticket", Box(box.x - 6.7, box.y - 1.3, 386.7, 256))


def draw_porter_at_cover(canvas: Canvas, box: Box) -> None:
    draw_art(canvas, "covers/classic", box, crop=(0, 96, 200, 200 * box.h / box.w))
    draw_porter(canvas, Box(box.x + 2, box.y, 98, box.h))
