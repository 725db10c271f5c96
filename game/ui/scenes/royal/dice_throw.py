"""The die that decides a bet. The two that move a token are thrown by `table.animations.dice_throw`."""

from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.scenes.royal.bet_throw import BetThrow
from game.ui.table.animations.dice_throw import CUES, ThrownDice

BET_DIE = 104


class DieThrow(BetThrow):
    seconds = 1.3
    sounds = CUES

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        ThrownDice((str(self.event.throw.value),), self.animation_seed, BET_DIE)(canvas, box, t)
