"""A dialog over the board. The player cards stay visible beside it, and the sidebar works."""

from typing import Any

from game.text.translator import Translator
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.table.layout import regions
from game.ui.table.scene import TableScene
from game.ui.widgets.dialog import Dialog

SIZE = (944, 616)


class TableDialog(Dialog):
    size = SIZE

    def __init__(self, table: TableScene[Any]) -> None:
        super().__init__(table.app)
        self.table = table

    @property
    def words(self) -> Translator:
        return self.table.words

    def region(self, canvas: Canvas) -> Box:
        return regions(canvas)[0].inflate(8, 8)

    def box(self, canvas: Canvas) -> Box:
        return centred(regions(canvas)[0].center, *self.size)

    def draw_below(self, frame: Frame) -> None:
        self.table.draw_board(frame)

    def draw_around(self, frame: Frame) -> None:
        super().draw_around(frame)
        self.table.draw_sidebar(frame)

    def escape(self) -> None:
        self.table.escape()
