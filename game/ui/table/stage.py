"""Scenes that play on a table's stage, with all players in view."""

from typing import Any

from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.ornament import framed_panel
from game.ui.table.scene import TableScene


class StageScene(Scene):
    def __init__(self, table: TableScene[Any]) -> None:
        Scene.__init__(self, table.app)
        self.table = table

    @property
    def is_asking(self) -> bool:
        return self.table.is_asking

    @property
    def words(self) -> Translator:
        return self.table.words

    def update(self, seconds: float) -> bool:
        return self.table.idle(seconds)

    def escape(self) -> None:
        self.table.escape()

    def draw(self, frame: Frame) -> None:
        self.table.draw_around(frame, self.draw_stage)

    def draw_stage(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError


class StagePanel(StageScene):
    """Something to read, such as the log. Its button on the table opens it and closes it again."""

    title: str  # in the catalogue

    @classmethod
    def toggle(cls, table: TableScene[Any]) -> None:
        stack = table.app.stack
        was_open = isinstance(stack.top, cls)
        if isinstance(stack.top, StagePanel):
            stack.top.close()
        if not was_open:
            stack.push(cls(table))

    def escape(self) -> None:
        self.close()

    def draw(self, frame: Frame) -> None:
        self.table.draw(frame)
        frame.overlays.clear()  # a guide points at what is now covered
        panel = inset(self.table.stage_box(frame), 3, Gap.MEDIUM)
        frame.cover(frame.whole)  # its references take the place of the table's own buttons
        frame.panel(frame.whole, (*frame.theme.ground, 170), radius=0)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.LARGE, Gap.MEDIUM))
        head = Cutter(cut.top(Height.BUTTON, Gap.SMALL))
        close = Button("close", "", self.close, "close", tip=self.words("close"), main=True)
        close.draw(frame, head.right(Height.BUTTON, Gap.MEDIUM))
        button_row(frame, head.rest, self.table.references())
        self.draw_inside(frame, cut.rest)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        raise NotImplementedError


def draw_headline(
    canvas: Canvas, text: str, box: Box, size: float = Type.HEADLINE, align: float = CENTRE
) -> None:
    """Draw a headline with a shadow, as it stands on the sky."""
    first = len(canvas.texts_drawn)
    canvas.text(text, box.move(1.3, 2), size, canvas.theme.ground, align, role="headline")
    del canvas.texts_drawn[first:]
    canvas.text(text, box, size, canvas.theme.text, align, role="headline")
