"""One spin of the wheel, worked backwards from the pocket in which the ball must lie."""

from functools import lru_cache
from random import Random

import pygame

from game.ui.art.props import drawing
from game.ui.art.roulette import bowl
from game.ui.art.roulette.wheel import ORDER, STEP, layer, wheel
from game.ui.core.easing import arc, phase, smooth
from game.ui.core.paint.blitting import Placed

# The ball strikes a deflector, then three frets, and then drops into its pocket.
RATTLES = (0.53, 0.61, 0.68, 0.735, 0.775)
_LEAVES_TRACK = 0.44
_WHEEL_STOPS = 0.94
_STRIKE = bowl.DEFLECTORS + 3  # how far out the ball is when it meets a deflector
_BALL_SWEEP = 1150.0
_HIGHLIGHT = (-12, -98, 24, 48)


def spun(size: int, number: int, t: float, animation_seed: int) -> list[Placed]:
    """The wheel, the light on the winning pocket, and the ball."""
    unit, (x, y) = size / 200, bowl.polar(*ball_at(number, t, animation_seed))
    glow = smooth(phase(t, _WHEEL_STOPS - 0.02, 1))
    return [
        *wheel(size, wheel_angle(number, t), wheel_angle(number, 1)),
        Placed(_highlight(size), (0, (_HIGHLIGHT[1] + _HIGHLIGHT[3] / 2) * unit), glow),
        Placed(_ball(size), (x * unit, y * unit), phase(t, 0, 0.03)),
    ]


def wheel_angle(number: int, t: float) -> float:
    """Degrees clockwise: a short push, then a long coast that brings the pocket to the top."""
    share = phase(t, 0, _WHEEL_STOPS)
    coasted = 1 - float((1 - share) ** 2.2)
    return (720 - ORDER.index(number) * STEP) * coasted * smooth(phase(t, -0.03, 0.08))


def ball_at(number: int, t: float, animation_seed: int) -> tuple[float, float]:
    """The ball's distance from the centre (the rim is 100) and its bearing."""
    if t >= RATTLES[1]:
        return _rattling(number, t, animation_seed)
    landing = _rattling(number, RATTLES[1], animation_seed)[1]
    # Whatever the pocket, the ball falls by way of a real deflector: they are 45° apart.
    struck = (landing + 25) // 45 * 45 + 22.5
    if t >= RATTLES[0]:
        share = phase(t, RATTLES[0], RATTLES[1])
        fall = (_STRIKE - bowl.POCKETS - 2) * share * share
        return _STRIKE - fall + arc(share), struck + (landing - struck) * share
    left = 1 - phase(t, 0, RATTLES[0])
    drop = (bowl.TRACK - _STRIKE) * phase(t, _LEAVES_TRACK, RATTLES[0]) ** 2
    return bowl.TRACK - drop, struck + _BALL_SWEEP * left * (0.33 + 0.67 * left)


def _rattling(number: int, t: float, animation_seed: int) -> tuple[float, float]:
    luck = Random(animation_seed)
    # In pockets from the winning one; it may overshoot and be knocked back.
    frets = luck.choice((6.5, 7.5, 8.5)), luck.choice((2.5, 3.5)), luck.choice((-0.5, 0.5, 1.5)), 0.0
    heights = luck.uniform(8, 13), luck.uniform(4, 8), 2.5
    hop = sum(t >= moment for moment in RATTLES[2:-1])
    share = phase(t, RATTLES[hop + 1], RATTLES[hop + 2])
    away = frets[hop] + (frets[hop + 1] - frets[hop]) * share
    radius = bowl.POCKETS + 2 * (1 - phase(t, RATTLES[1], RATTLES[-1])) + heights[hop] * arc(share)
    return radius, wheel_angle(number, t) + (ORDER.index(number) + away) * STEP


@lru_cache(maxsize=2)
def _ball(size: int) -> pygame.Surface:
    return layer(bowl.ball(), size, 6)


@lru_cache(maxsize=2)
def _highlight(size: int) -> pygame.Surface:
    pixels = 2 * round(_HIGHLIGHT[2] * size / 400), round(_HIGHLIGHT[3] * size / 200)
    return drawing(bowl.highlight(STEP), _HIGHLIGHT, pixels)
