"""The last turns in plain words, to return to any of them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.formats.records import Record
from game.play.going_back import PastTurn, gone_back, past_turns
from game.text.recap import summary
from game.ui.art.guests import draw_seal
from game.ui.art.inks import GREEN
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Corner, Gap, Height, Icon, Type, Width
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Confirm
from game.ui.kit.lists import Scroll
from game.ui.scenes.settings.reception import DESK, ReceptionDialog
from game.ui.table.scene import TableScene

_ROW = 74


class GoBack(ReceptionDialog):
    size = (DESK + 730, 640)

    def __init__(self, table: TableScene[Any], reopen: Callable[[Record], object]) -> None:
        super().__init__(table.app)
        self.table, self.reopen = table, reopen
        self.turns = past_turns(table.match)
        self.scroll = Scroll("turns")

    def _title(self, index: int) -> str:
        game = self.table.match.record.board.game
        return self.table.words(f"go_back.turn.{game}", seat=self.turns[index].seat, count=index + 1)

    def _ask(self, index: int) -> None:
        words, record = self.words, gone_back(self.table.match.record, self.turns[index].moves)
        text = words("go_back.sure", turn=self._title(index))
        self.app.stack.push(Confirm(self.app, words("go_back.do"), text, partial(self.reopen, record)))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words = self.words
        cut = Cutter(self.draw_desk(frame, box, words("go_back.do"), words("go_back.about")))
        Button("done", words("cancel"), self.close, main=True).draw(
            frame, Cutter(cut.bottom(Height.LARGE_BUTTON, Gap.MEDIUM)).right(Width.WIDE_BUTTON), Type.ACTION
        )
        shown = self.scroll.draw(frame, cut.rest, len(self.turns), int((cut.rest.h + Gap.CLOSE) // _ROW))
        cut.right(20)
        for index in shown:
            self._draw_turn(frame, cut.top(_ROW - 6, Gap.CLOSE), index, self.turns[index])

    def _draw_turn(self, frame: Frame, box: Box, index: int, turn: PastTurn) -> None:
        lit = frame.add(Control(("turn", index), box, partial(self._ask, index)))
        frame.panel(
            box,
            GREEN.dark if lit else GREEN.darkest,
            frame.theme.text if lit else GREEN.main,
            Corner.PANEL,
            cut=True,
        )
        cut = Cutter(inset(box, Gap.SMALL, Gap.TIGHT))
        draw_seal(frame, self.table.guest(turn.seat), cut.left(50, Gap.MEDIUM).center, Icon.LARGE_FACE)
        frame.text(self._title(index), cut.top(Height.LARGE_LINE), Type.BODY, bold=True)
        frame.text(summary(self.table.words, turn.events), cut.rest, Type.SMALL, GREEN.palest, drop=0.2)
