"""The spin of the wheel that decides a bet."""

from game.ui.art.roulette.spin import RATTLES, spun
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.core.music import Track
from game.ui.scenes.royal.bet_throw import BetThrow

WHEEL = 254


class RouletteSpin(BetThrow):
    seconds = 3.5
    sounds = ((0.0, "ball"), *((t, "rattle") for t in RATTLES))

    @property
    def music(self) -> Track | None:
        """The fade begins a bounce early, so that the last one falls in silence."""
        return Track.SILENCE if RATTLES[-3] * self._moving <= self.t < 1 else None

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        canvas.group(spun(canvas.px(WHEEL), self.event.throw.value, t, self.animation_seed), box.center)
