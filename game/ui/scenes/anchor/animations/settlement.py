"""Stacks of chips slide between the squares, the banker and the players."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.ui.art import quay
from game.ui.core.boxes import between
from game.ui.core.easing import phase, smooth
from game.ui.core.frame import Frame
from game.ui.scenes.anchor.stacks import STACK, height_of
from game.ui.table.animations.flights import ChipFlight, Payment
from game.ui.table.scene import TableScene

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
