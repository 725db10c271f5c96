"""A live game: chance throws, the computer thinks, people are asked, and every move is saved."""

import random
from functools import partial
from typing import Any

from game.bots import bot
from game.play.session import Session
from game.rules.model import Event, Move, Word
from game.text.translator import Translator
from game.ui.core.background_task import BackgroundTask
from game.ui.core.frame import Tip
from game.ui.core.stack import AppContext
from game.ui.table.animations.base import Delay
from game.ui.table.hint import Hint
from game.ui.table.scene import Controller, TableScene
from game.ui.table.seats import Seats
from game.ui.table.stage import StagePanel
from game.ui.widgets.buttons import Button


class LiveController(Controller):
    is_live = True

    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__(session.match)
        self.app, self.session = app, session
        self._task: BackgroundTask[Move] | None = None
        self._rng = random.Random()  # the computer players' own: it knows nothing of the seed
        if session.save.was_in_use:
            app.notify(app.words("saves.forked"))
        self._after_change()

    def proceed(self, table: TableScene[Any]) -> bool:
        question = self.match.state.question
        if question is None:
            table.navigator.open_results(table)
        elif question.by_chance:
            table.answer(self.match.due())
        elif level := self.match.record.seats[question.seat].bot:
            return self._think(table, question.seat, level)
        else:
            table.playback.remark, self._task = None, None
            table.ask(question)
        return True

    def _think(self, table: TableScene[Any], seat: int, level: str) -> bool:
        """A short pause before the choice and one after it let people follow what the computer does."""
        record, playback = self.match.record, table.playback
        if self._task is None:
            decide = bot(level, record.board.game)
            self._task = BackgroundTask(partial(decide, self.match.state.clone(), self._rng))
            playback.remark = lambda: table.words("table.thinking", seat=seat)
            playback.hurried &= not all(one.bot for one in record.seats)
            self.app.stack.push(Delay(table, 0.45, at_least=0.001))
        elif move := self._task.result():
            playback.remark = None
            table.answer(move, None if move in (Word.ROLL, Word.THROW) else Delay(table, 0.9))
        else:
            return False
        return True

    def play(self, table: TableScene[Any], move: Move) -> list[Event]:
        events = self.session.play(move)
        self._after_change()
        return events

    def _take_back(self, table: TableScene[Any]) -> None:
        self.session.take_back()
        self._after_change()
        table.load()

    def _set_level(self, seat: int, level: str | None) -> None:
        self.session.set_level(seat, level)
        self._after_change()

    def _after_change(self) -> None:
        self._task = None
        if self.session.save.failure and self.is_kept:
            self.app.notify(self._trouble(), warning=True)
        self.is_kept = self.session.save.failure is None

    def _trouble(self) -> str:
        failure = self.session.save.failure
        return self.app.words("saves.failing", why=failure and failure.strerror)

    def _toggle_hint(self, table: TableScene[Any]) -> None:
        if isinstance(self.app.stack.top, Hint):
            self.app.stack.top.close()
        else:
            if isinstance(self.app.stack.top, StagePanel):
                self.app.stack.top.close()
            self.app.stack.push(Hint(table))

    def tools(self, table: TableScene[Any]) -> list[Button]:
        words, seat = table.words, self.session.taker_back
        tip = words("table.take_back_tip", seat=seat) if seat is not None else ""
        refusal = words("table.no_take_back") if seat is None else ""
        waiting = "" if table.question else words("table.no_hint")
        hint = partial(self._toggle_hint, table)
        return [
            Button("take back", "", partial(self._take_back, table), "undo", tip=tip, refusal=refusal),
            Button(
                "hint",
                "",
                hint,
                "bulb",
                tip="" if isinstance(self.app.stack.top, Hint) else words("table.hint"),
                refusal=waiting,
            ),
        ]

    def pause_buttons(self, table: TableScene[Any]) -> list[Button]:
        seats = Seats(table, self._set_level)
        return [Button("seats", table.words("seats.title"), partial(self.app.stack.push, seats))]

    def status(self, words: Translator) -> Tip | None:
        return None if self.is_kept else Tip(words("saves.not_saving"), self._trouble())

    def close(self) -> None:
        self.session.close()
