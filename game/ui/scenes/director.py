"""What a table does between animations: a live game throws, asks and saves; a replay reads on."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.files.records import Record
from game.files.saves.writing import Save
from game.match import Match
from game.ui.art.palette import ALARM, INK
from game.ui.boxes import Box, Cutter, inset
from game.ui.canvas import CENTRE
from game.ui.page import Page, Tip
from game.ui.scenes.replay import ReplayDirector
from game.ui.scenes.results import Results
from game.ui.scenes.table import Director, Table
from game.ui.stack import Host
from game.ui.widgets.buttons import Button

Seating = Callable[[Host, Match], Table[Any]]


class LiveDirector(Director):
    def __init__(self, app: Host, save: Save) -> None:
        self.app, self.save = app, save
        if save.was_in_use:
            app.notify(app.words("saves.forked"))

    @classmethod
    def begin(cls, app: Host, seating: Seating, record: Record, resumed: Path | None = None) -> Table[Any]:
        match = Match(record)
        app.stack.clear()  # first, so that a table that is open lets go of its save
        table = seating(app, match)
        table.open(cls(app, Save(match.record, resumed)))
        table.director.played(table)
        return table

    def proceed(self, table: Table[Any]) -> bool:
        question = table.match.state.question
        if question is None:
            again = replace(table.match.record, seed=None, setup=None, moves=[])
            start, watch = self._starter(table), lambda: self._watch(table)
            self.app.stack.push(
                Results(self.app, table.match, table.standings(), lambda: start(again), watch)
            )
        elif question.by_chance:
            table.answer(table.match.due())
        else:
            table.ask(question)
        return True

    def _starter(self, table: Table[Any]) -> Callable[[Record], None]:
        def start(record: Record) -> None:
            LiveDirector.begin(self.app, type(table), record)

        return start

    def _watch(self, table: Table[Any]) -> None:
        ReplayDirector(self.app, type(table), table.match, self._starter(table)).seek(0)

    def played(self, table: Table[Any]) -> None:
        self.save.keep(table.match.record)
        if self.save.failure and self.is_kept:
            self.app.notify(self._trouble(), warning=True)
        self.is_kept = self.save.failure is None

    def _trouble(self) -> str:
        return self.app.words("saves.failing", why=self.save.failure and self.save.failure.strerror)

    def _take_back(self, table: Table[Any]) -> None:
        table.match.take_back()
        self.played(table)
        table.director = Director()  # the save goes with this director to the fresh table
        type(table)(self.app, table.match).open(self)

    def draw_footer(self, page: Page, table: Table[Any], cut: Cutter) -> None:
        words, seat = table.words, table.match.taker_back
        tip = words("table.take_back_tip", seat=seat) if seat is not None else ""
        refusal = words("table.no_take_back") if seat is None else ""
        undo = Button("take back", "", lambda: self._take_back(table), "undo", tip=tip, refusal=refusal)
        table.draw_tools(page, cut.bottom(38, 8), [undo])
        if self.save.failure:
            self._draw_warning(page, cut.bottom(26, 6))

    def _draw_warning(self, page: Page, box: Box) -> None:
        page.panel(box, ALARM, radius=7)
        page.text(self.app.words("saves.not_saving"), inset(box, 6, 0), 14, INK, CENTRE, bold=True)
        page.explain("not saving", box, lambda: Tip("", self._trouble()))

    def close(self) -> None:
        self.save.close()
