"""Who plays each seat: a person, or the computer at some level. It can change during a game."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from game.formats.seats import Seat
from game.text.translator import Translator
from game.ui.art.guests import token
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Button, Options
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading
from game.ui.widgets.slider import Scroll

LEVELS = (None, "casual", "steady", "sharp")
_ROW = 54


def level_button(words: Translator, key: Hashable, level: str | None, choose: Callable[[], object]) -> Button:
    name = level or "human"
    icon = "computer" if level else "person"
    return Button(key, words(f"level.{name}.name"), choose, icon, tip=words(f"level.{name}.about"))


def next_level(seat: Seat) -> Seat:
    return replace(
        seat, bot=LEVELS[(LEVELS.index(seat.bot) + 1) % len(LEVELS)] if seat.bot in LEVELS else None
    )


class Seats(Dialog):
    size = (860, 540)

    def __init__(self, table: TableScene[Any], choose: Callable[[int, str | None], None]) -> None:
        super().__init__(table.app)
        self.table, self.choose = table, choose
        self.scroll = Scroll("seats")

    def close(self) -> None:
        table = self.table
        if table.question and table.match.record.seats[table.question.seat].bot:
            table.load()
        else:
            super().close()

    def draw_inside(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        words, seats, cut = self.table.words, self.table.match.record.seats, Cutter(box)
        heading(frame, words("seats.title"), cut.top(44))
        frame.text(words("seats.about"), cut.top(40, 8), 16, theme.muted, CENTRE)
        Button("done", words("done"), self.close, main=True).draw(
            frame, Cutter(cut.bottom(50, 10)).right(220)
        )
        shown = self.scroll.draw(frame, cut.rest, len(seats), int((cut.rest.h + 10) // _ROW))
        cut.right(20 if len(shown) < len(seats) else 0)
        for seat in shown:
            row = Cutter(cut.top(_ROW - 10, 10))
            frame.image(token(self.table.guest(seat), frame.px(44)), row.left(36, 10).center)
            frame.text(words.name(seat), row.left(170, 10), 18, theme.text, bold=True)
            buttons = [
                replace(
                    level_button(words, ("level", seat, level), level, partial(self.choose, seat, level)),
                    chosen=level == seats[seat].bot,
                )
                for level in LEVELS
            ]
            Options("level", len(LEVELS)).draw(frame, row.rest, buttons, 15, 6)
