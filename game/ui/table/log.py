"""The log, which a click opens."""

from functools import partial
from typing import Any

from game.rules.model import Event
from game.text.translator import Translator
from game.ui.art.seats import draw_face
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from game.ui.table.scene import TableScene
from game.ui.table.stage import StagePanel
from game.views.table import log_entries, told


def log_button(table: TableScene[Any]) -> Button:
    return Button(
        "log", "", partial(LogScene.toggle, table), "book", tip=table.words("table.look_up"), steady=True
    )


class LogScene(StagePanel):
    """Only the lines in view are ever worded."""

    title = "table.log"

    def __init__(self, table: TableScene[Any]) -> None:
        super().__init__(table)
        self.scroll = Scroll("log", at_end=True)
        self.lines = log_entries(table.playback.events)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        if not self.lines:
            frame.text(words("table.empty_log"), cut.rest, Type.LEAD, frame.theme.muted, CENTRE)
        for _, entry, row in self.scroll.cells(frame, box, self.lines, Height.BUTTON):
            self._draw_line(frame, words, Cutter(row), *entry)

    def _draw_line(
        self, canvas: Canvas, words: Translator, row: Cutter, seat: int | None, event: Event
    ) -> None:
        if seat is not None:
            canvas.rule(Box(row.rest.topleft, (row.rest.w, 1)), canvas.theme.edge)
            draw_face(
                canvas, seat, self.table.guest(seat), row.rest.move_to(w=row.rest.h).center, row.rest.h - 4
            )
        row.left(row.rest.h, Gap.TIGHT)
        canvas.label(
            told(words, event),
            row.rest,
            Type.LEAD,
            canvas.theme.pale if seat is None else canvas.theme.text,
            bold=False,
        )
