"""The sunset behind the winners, and the confetti and fireworks in it."""

from functools import partial
from math import hypot
from random import Random
from typing import NamedTuple

import pygame

from game.ui.art.drawings import art, draw_art
from game.ui.art.inks import BLUE, PURPLE, RED, Inks
from game.ui.art.props import shape
from game.ui.art.shapes import draw_rays, draw_shapes
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.core.easing import phase
from game.ui.scenes.results.layout import PosterLayout

_DRAWN_WIDTH = 1920
_FLAKE = "M-5-3Q0-5 5-3V3Q0 1-5 3Z"
# Across, down, size, and inks for those that are not gold.
_FIREWORKS = (
    (540, 78, 140, None),
    (1200, 80, 140, None),
    (220, 62, 104, BLUE),
    (52, 290, 84, PURPLE),
    (420, 44, 68, RED),
    (50, 46, 70, RED),
)


class Sunset(NamedTuple):
    inks: Inks
    on_the_quay: bool


def draw_sky(canvas: Canvas, layout: PosterLayout, sunset: Sunset) -> None:
    canvas.cached(sunset, canvas.whole, partial(_paint_sky, layout, sunset), opaque=True)


def _paint_sky(layout: PosterLayout, sunset: Sunset, canvas: Canvas) -> None:
    sky, scale = layout.sky, _DRAWN_WIDTH / layout.sky.w

    def draw_down_from(top: float, name: str) -> None:
        seen = Box(0, top, canvas.whole.w, sky.bottom - top)
        crop = -sky.x * scale, (top - sky.y) * scale, seen.w * scale, seen.h * scale
        draw_art(canvas, name, seen, sunset.inks, crop=crop)

    draw_down_from(0, "results/sky")
    if sunset.on_the_quay:
        draw_art(canvas, "results/windmill", Box(sky.x + 4, sky.y + 336, 116, 128))
    else:
        draw_down_from(sky.y + 360, "results/shore")
    _draw_confetti(canvas, sky, sunset.inks)


def _draw_confetti(canvas: Canvas, sky: Box, inks: Inks) -> None:
    rng, flakes = Random(11), ""
    tones = canvas.theme.text, canvas.theme.accent_light, inks.light, inks.main, inks.palest
    for _ in range(110):
        x, y, turn = rng.randrange(14, 550), rng.randrange(120, 490), rng.randrange(180)
        if hypot(x - 340, y - 280) > 150:
            place = f"translate({x} {y}) rotate({turn}) scale({rng.uniform(0.6, 1):.1f})"
            flakes += f'<g transform="{place}">{shape(_FLAKE, rng.choice(tones))}</g>'
    draw_shapes(canvas, Box(sky.x, sky.y, 570, 500), flakes)


def draw_night(canvas: Canvas, inks: Inks) -> None:
    """The same sky after sunset, for the pages behind the poster."""
    whole = canvas.whole
    canvas.rule(whole, canvas.theme.ground)
    canvas.panel(whole, (inks.darkest, canvas.theme.ground), radius=1)
    draw_rays(canvas, whole, whole.midbottom, inks.main, 0.13, 44)


def draw_fireworks(canvas: Canvas, layout: PosterLayout, progress: float) -> None:
    """They open one after another, and stay."""
    for index, (x, y, width, inks) in enumerate(_FIREWORKS):
        name, size = "celebration/firework" if inks else "celebration/firework-gold", (canvas.px(width),) * 2
        opened = phase(progress * (len(_FIREWORKS) + 1), index, index + 2)
        if opened:
            picture = canvas.pictures.get((name, size, inks), partial(art, name, size, inks))
            if opened < 1:
                picture = pygame.transform.scale_by(picture, 1 - 0.8 * (1 - opened) ** 3)
            top = layout.sky.y if inks else layout.headline.y - 12  # the gold ones flank the headline
            canvas.image(picture, (layout.sky.x + x, top + y))
