"""The die that decides a bet."""

from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.scenes.royal.bet_throw import BetThrow
from game.ui.scenes.royal.parts.stage import DIE
from game.ui.table.animations import dice_throw


class DieThrow(BetThrow):
    seconds = 1.3
    sounds = dice_throw.CUES

    def draw_prop(self, canvas: Canvas, box: Box) -> None:
        dice_throw.ThrownDice((str(self.event.throw.value),), self.animation_seed, DIE)(canvas, box, self.t)
