"""What a table does between animations: a live game throws, asks and saves; a replay reads on."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.bots import bot
from game.formats.records import Record
from game.play.match import Match
from game.rules.model import Move, Word
from game.storage.saves.writing import Save
from game.ui.core.background_task import BackgroundTask
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.paint.colours import ALARM, INK
from game.ui.core.stack import AppContext
from game.ui.scenes.results.results import ResultsScene
from game.ui.table.animations.base import Delay
from game.ui.table.controllers.replay import ReplayController
from game.ui.table.hint import Hint
from game.ui.table.scene import Controller, TableScene
from game.ui.table.seats import Seats
from game.ui.widgets.buttons import Button

Seating = Callable[[AppContext, Match], TableScene[Any]]


class LiveController(Controller):
    def __init__(self, app: AppContext, save: Save) -> None:
        self.app, self.save = app, save
        self._task: BackgroundTask[Move] | None = None
        self._whims = random.Random()  # the computer players' own: it knows nothing of the seed
        if save.was_in_use:
            app.notify(app.words("saves.forked"))

    @classmethod
    def begin(
        cls, app: AppContext, seating: Seating, record: Record, resumed: Path | None = None
    ) -> TableScene[Any]:
        match = Match(record)
        app.stack.clear()  # first, so that a table that is open lets go of its save
        table = seating(app, match)
        table.open(cls(app, Save(match.record, resumed)))
        table.controller.played(table)
        return table

    def proceed(self, table: TableScene[Any]) -> bool:
        question = table.match.state.question
        if question is None:
            again = replace(table.match.record, seed=None, setup=None, moves=[])
            start, watch = self._starter(table), lambda: self._watch(table)
            self.app.stack.push(
                ResultsScene(self.app, table.match, table.standings(), lambda: start(again), watch)
            )
        elif question.by_chance:
            table.answer(table.match.due())
        elif level := table.match.record.seats[question.seat].bot:
            return self._think(table, question.seat, level)
        else:
            table.remark, self._task = None, None
            table.ask(question)
        return True

    def _think(self, table: TableScene[Any], seat: int, level: str) -> bool:
        """A short pause before the choice and one after it let the table follow what the computer does."""
        if self._task is None:
            self._task = BackgroundTask(
                partial(bot(level, table.game), table.match.state.clone(), self._whims)
            )
            table.remark = lambda: table.words("table.thinking", seat=seat)
            table.hurried &= not all(one.bot for one in table.match.record.seats)
            self.app.stack.push(Delay(table, 0.45, at_least=0.001))
        elif move := self._task.result():
            table.remark = None
            table.answer(move, None if move in (Word.ROLL, Word.THROW) else Delay(table, 0.9))
        else:
            return False
        return True

    def _starter(self, table: TableScene[Any]) -> Callable[[Record], None]:
        def start(record: Record) -> None:
            LiveController.begin(self.app, type(table), record)

        return start

    def _watch(self, table: TableScene[Any]) -> None:
        ReplayController(self.app, type(table), table.match, self._starter(table)).seek(0)

    def played(self, table: TableScene[Any]) -> None:
        self._task = None
        self.save.keep(table.match.record)
        if self.save.failure and self.is_kept:
            self.app.notify(self._trouble(), warning=True)
        self.is_kept = self.save.failure is None

    def _trouble(self) -> str:
        return self.app.words("saves.failing", why=self.save.failure and self.save.failure.strerror)

    def _take_back(self, table: TableScene[Any]) -> None:
        table.match.take_back()
        self.played(table)
        table.controller = Controller()  # the save goes with this director to the fresh table
        type(table)(self.app, table.match).open(self)

    def draw_footer(self, frame: Frame, table: TableScene[Any], cut: Cutter) -> None:
        words, seat = table.words, table.match.taker_back
        seat = None if seat is None or table.match.record.seats[seat].bot else seat
        tip = words("table.take_back_tip", seat=seat) if seat is not None else ""
        refusal = words("table.no_take_back") if seat is None else ""
        undo = Button("take back", "", lambda: self._take_back(table), "undo", tip=tip, refusal=refusal)
        waiting = "" if table.question else words("table.no_hint")
        hint = Button("hint", "", lambda: self._hint(table), "bulb", tip=words("table.hint"), refusal=waiting)
        table.draw_tools(frame, cut.bottom(38, 8), [undo, hint])
        if self.save.failure:
            self._draw_warning(frame, cut.bottom(26, 6))

    def _hint(self, table: TableScene[Any]) -> None:
        if isinstance(table.app.stack.top, Hint):
            table.app.stack.top.close()
        else:
            table.app.stack.push(Hint(table))

    def pause_buttons(self, table: TableScene[Any]) -> list[Button]:
        return [Button("seats", table.words("seats.title"), lambda: table.app.stack.push(Seats(table)))]

    def _draw_warning(self, frame: Frame, box: Box) -> None:
        frame.panel(box, ALARM, radius=7)
        frame.text(self.app.words("saves.not_saving"), inset(box, 6, 0), 14, INK, CENTRE, bold=True)
        frame.explain("not saving", box, lambda: Tip("", self._trouble()))

    def close(self) -> None:
        self.save.close()
