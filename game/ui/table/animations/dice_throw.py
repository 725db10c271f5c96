"""Dice tumble into a tray on the table and settle on the result."""

from collections.abc import Callable
from typing import Any

from game.ui.art.dice.faces import PIPS, Faces
from game.ui.art.dice.tumble import BOUNCES, thrown
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.table.animations.base import Animation
from game.ui.table.scene import TableScene

CUES = tuple((t, "dice") for t in BOUNCES)


class ThrownDice:
    """A throw as it lies in the tray; with `t` below 1, on its way there."""

    def __init__(self, shown: tuple[str, ...], animation_seed: int, size: float, faces: Faces = PIPS) -> None:
        self.shown, self.animation_seed, self.size, self.faces = shown, animation_seed, size, faces

    def __call__(self, canvas: Canvas, tray: Box, t: float = 1.0) -> None:
        width, size = canvas.px(tray.w), canvas.px(self.size)
        canvas.group(thrown(width, self.shown, t, size, self.animation_seed, self.faces), tray.center)


class DiceThrow(Animation):
    def __init__(
        self, table: TableScene[Any], dice: ThrownDice, tray: Callable[[Canvas], Box], seconds: float = 0.85
    ) -> None:
        super().__init__(table, seconds, 0.2, CUES)
        self.dice, self.tray = dice, tray
        self._remark, seat = table.playback.remark, table.playback.answered.seat
        table.playback.remark = lambda: table.words("table.throwing", seat=seat)

    def leave(self) -> None:
        self.table.playback.remark = self._remark

    def draw(self, frame: Frame) -> None:
        self.dice(frame, self.tray(frame), self.t)
