"""Dice tumble into a tray on the table and settle on the result."""

from collections.abc import Callable
from typing import Any

from game.ui.art.dice import PIPS, Faces
from game.ui.art.tumble import BOUNCES, draw_throw
from game.ui.boxes import Box, centred
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.scenes.beat import Beat
from game.ui.scenes.table import Table

CUES = tuple((t, "dice") for t in BOUNCES)


class Dice:
    """A throw as it lies in the tray; with `t` below 1, on its way there."""

    def __init__(self, shown: tuple[str, ...], flourish: int, size: float, faces: Faces = PIPS) -> None:
        self.shown, self.flourish, self.size, self.faces = shown, flourish, size, faces

    def __call__(self, canvas: Canvas, tray: Box, t: float = 1.0) -> None:
        reach = centred(tray.center, tray.w + self.size, 3 * self.size)
        area, size = tuple(canvas.area(tray)), canvas.px(self.size)
        canvas.prop(reach, draw_throw, area, self.shown, t, size, self.flourish, self.faces)


class DiceThrow(Beat):
    def __init__(self, table: Table[Any], dice: Dice, tray: Callable[[], Box], seconds: float = 0.85) -> None:
        super().__init__(table, seconds, 0.2, CUES)
        self.dice, self.tray = dice, tray
        table.thrower = table.prompted.seat

    def leave(self) -> None:
        self.table.thrower = None

    def draw(self, page: Page) -> None:
        self.dice(page, self.tray(), self.t)
