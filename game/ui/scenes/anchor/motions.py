"""The throw from the cup, and the stacks of chips that then slide between the squares and the players."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pygame

from game.rules.anchor.cloth import Cloth
from game.ui.art.anchor import quay
from game.ui.art.anchor.cloth import emblems
from game.ui.art.anchor.stacks import STACK, height_of
from game.ui.art.dice.tumble import at_rest
from game.ui.art.drawings import art
from game.ui.art.props import turned
from game.ui.core.boxes import Box, Point, between
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arc, phase, smooth
from game.ui.core.frame import Frame
from game.ui.table.animations.base import Animation
from game.ui.table.animations.flights import ChipFlight, Payment
from game.ui.table.scene import TableScene

_SHAKEN, _DOWN, _LIFT = 0.4, 0.54, 0.7
_CUP = 0.53  # its height, against the plate's width
_IN_A_ROW = 3  # more dice than this are smaller

Route = Callable[[Canvas], tuple[Point, Box]]
"""Where the banker holds the cup, and the plate."""


def die_size(plate: Box, dice: int) -> float:
    return plate.w * 0.19 * min(1.0, (_IN_A_ROW + 0.6) / dice)


class PlateDice:
    """A throw as it lies on the plate. While `spread` is below 1 the dice are still close under the cup."""

    def __init__(self, cloth: Cloth, faces: tuple[str, ...], animation_seed: int) -> None:
        icons = emblems(cloth)
        self.shown, self.faces = tuple(icons[face] for face in faces), tuple(icons.values())
        self.animation_seed = animation_seed

    def __call__(self, canvas: Canvas, plate: Box, spread: float = 1.0) -> None:
        count, grown = len(self.shown), 0.42 + 0.58 * spread + 0.25 * arc(spread)
        size = die_size(plate, count)
        for index, face in enumerate(self.shown):
            x = plate.centerx + (index - (count - 1) / 2) * size * (0.42 + 1.05 * spread)
            for picture, (right, down), _ in at_rest(
                face, index, canvas.px(size), self.animation_seed, self.faces
            ):
                spot = (
                    x + right / canvas.scale * grown,
                    plate.centery - size * 0.46 * grown + down / canvas.scale * grown,
                )
                canvas.image(pygame.transform.smoothscale_by(picture, grown) if spread < 1 else picture, spot)


class CupThrow(Animation):
    def __init__(self, table: TableScene[Any], dice: PlateDice, route: Route) -> None:
        super().__init__(
            table, 1.9, 0.3, [(0.0, "rattle"), (0.2, "rattle"), (_DOWN, "slap"), (_LIFT, "dice")]
        )
        self.dice, self.route = dice, route

    @property
    def shaken(self) -> tuple[float, float] | None:
        """How far the banker's arm is from rest; None while the cup is out of the hand."""
        if _SHAKEN <= self.t < 1:
            return None
        swing = math.sin(phase(self.t, 0, _SHAKEN) * 9 * math.pi)
        return 4 * swing, 9 * abs(swing)

    def draw(self, frame: Frame) -> None:
        (hand, plate), t = self.route(frame), self.t
        if t >= _LIFT:
            self.dice(frame, plate, smooth(phase(t, _LIFT + 0.06, 1)))
        if not _SHAKEN <= t < 1:
            return
        height = _CUP * plate.w
        size = frame.px(height / 1.5), frame.px(height)
        cup = frame.pictures.get(("cup", size), lambda: art("quay/cup", size))
        thrown, lifted = smooth(phase(t, _SHAKEN, _DOWN)), smooth(phase(t, _LIFT, 0.92))
        x, y = between(hand, (plate.centerx, plate.centery - height * 0.36), thrown)
        picture = turned(cup, -16 - 164 * thrown + 14 * lifted, 0.58 + 0.42 * thrown)
        frame.image(picture, (x, y - height * (0.26 * arc(thrown) + 0.63 * lifted)), 1 - phase(t, 0.84, 0.98))


_MOST_STACKS = 16


class Slide(NamedTuple):
    """`start` and `end` are seats or squares."""

    owner: int  # whose pattern the chips have
    start: object
    end: object
    amount: int


class ChipsSlide(ChipFlight):
    def __init__(
        self, table: TableScene[Any], slides: Sequence[Slide], payments: Sequence[Payment] = ()
    ) -> None:
        super().__init__(table, payments, 0.95)
        self.slides = slides[:_MOST_STACKS]

    def draw(self, frame: Frame) -> None:
        table, count = self.table, len(self.slides)
        for index, (owner, start, end, amount) in enumerate(self.slides):
            share = phase(self.t, 0.35 * index / count, 0.65 + 0.35 * (index + 1) / count)
            if share < 1:
                spot = between(
                    table.money_anchor(frame, start), table.money_anchor(frame, end), smooth(share)
                )
                chips = height_of(amount, table.shown.board.rules.minimum_stake)
                picture = quay.stack(table.guest(owner), chips, frame.px(STACK))
                frame.image(picture, (spot[0] + 14 * (index % 3 - 1), spot[1]), 1 - phase(share, 0.9, 1))
