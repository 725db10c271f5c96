"""A live game: chance throws, the computer thinks, people are asked, and every move is saved."""

import random
import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

from game.bots import bot
from game.formats.seats import Seat
from game.play.rounds import foreseeing, rounds_left
from game.play.session import Session
from game.rules.anchor.moves import Stakes
from game.rules.model import Event, IllegalMove, Move, Word
from game.storage.failures import explain
from game.text.phrases import how_it_ends, rounds_to_go, what_waits
from game.text.translator import Translator
from game.ui.art.guests import guest_key
from game.ui.core.background_task import BackgroundTask
from game.ui.core.frame import Tip
from game.ui.core.stack import AppContext
from game.ui.kit.buttons import Button
from game.ui.table.animations.base import Delay
from game.ui.table.animations.porter_call import PorterCall
from game.ui.table.hint import Hint
from game.ui.table.scene import Controller, TableScene
from game.ui.table.stage import StagePanel


class LiveController(Controller):
    is_live = True

    def __init__(self, app: AppContext, session: Session) -> None:
        super().__init__(session.match)
        self.app, self.session = app, session
        self._task: BackgroundTask[Move] | None = None
        self._is_called = False  # the last round, which the porter has yet to announce
        self._rng = random.Random(secrets.randbits(63))  # the computer players' own, apart from the game's
        if session.save.was_in_use:
            app.notify(app.words("saves.forked"))
        self._told_of_backup = False
        self._after_change()

    def proceed(self, table: TableScene[Any]) -> bool:
        question = self.match.state.question
        if len(table.shown.cash) != len(self.match.state.cash):  # a seat has been added
            table.load()
        elif question is None:
            table.navigator.open_results(table)
        elif self._is_time_to_call:
            self._call_last_round(table)
        elif move := self._due_table_move():
            table.playback.remark = None
            table.answer(move)
        elif question.by_chance:
            table.answer(self.match.due())
        elif level := self.match.record.seats[question.seat].bot:
            return self._think(table, question.seat, level)
        elif question.is_forced:
            table.answer(question.choices[0])
        else:
            table.playback.remark, self._task = None, None
            table.ask(question)
        return True

    @property
    def _is_time_to_call(self) -> bool:
        """The clock waits for the end of the turn, so that it breaks into nobody's bet."""
        question = self.match.state.question
        return self._is_called or (
            self.session.minutes_left == 0 and bool(question and question.is_between_turns)
        )

    def call_last_round(self) -> None:
        self.session.call_last_round()
        self._is_called = True
        self._after_change()

    def _call_last_round(self, table: TableScene[Any]) -> None:
        if not self._is_called:
            self.call_last_round()
        self._is_called = False
        self.app.stack.push(
            PorterCall(table, "evening.called", f"evening.how.{how_it_ends(self.match.record.board)}")
        )

    def _due_table_move(self) -> Move | None:
        try:
            return self.session.due_table_move()
        except IllegalMove as refused:
            self.app.notify(
                self.app.words(f"evening.dropped.{'two' if refused.reason == 'two_must_stay' else 'late'}"),
                warning=True,
            )
            return None

    def interrupts(self, table: TableScene[Any]) -> bool:
        assert table.question
        seats = self.match.record.seats
        is_reseated = len(table.shown.cash) != len(seats) or bool(seats[table.question.seat].bot)
        return is_reseated or self._is_time_to_call or self._due_table_move() is not None

    def pass_time(self, seconds: float) -> bool:
        return self.session.pass_time(seconds)

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        self.session.reseat(seats)
        self._after_change()

    def request(self, move: Move) -> None:
        self.session.request(move)
        self._after_change()

    def hold(self, stakes: Mapping[int, Stakes]) -> None:
        self.session.hold(stakes)

    def _think(self, table: TableScene[Any], seat: int, level: str) -> bool:
        """A short pause before the choice and one after it let people follow what the computer does."""
        record, playback = self.match.record, table.playback
        if self._task is None:
            decide = bot(level, record.board.game, guest_key(table.guest(seat)))
            rng = self.match.bots_rng() if record.tour else self._rng  # Today's table is the same for all
            self._task = BackgroundTask(
                partial(decide, foreseeing(self.match.state, record.evening.last_round), rng)
            )
            playback.remark = lambda: table.words("table.thinking", seat=seat)
            playback.hurried &= not all(one.bot for one in record.seats)
            playback.answered = self.match.state.question  # so that the pause has the computers' speed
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

    def _after_change(self) -> None:
        self.match, self._task = self.session.match, None
        if self.session.save.failure and self.is_kept:
            self.app.notify(self._trouble(), warning=True)
        self.is_kept = self.session.save.failure is None
        if self.is_kept and (failure := self.session.save.backup_failure) and not self._told_of_backup:
            words, self._told_of_backup = self.app.words, True
            self.app.notify(words("saves.no_backup", why=explain(words, failure)), warning=True)

    def _trouble(self) -> str:
        failure = self.session.save.failure
        return self.app.words("saves.failing", why=failure and explain(self.app.words, failure))

    def _toggle_hint(self, table: TableScene[Any]) -> None:
        if isinstance(self.app.stack.top, Hint):
            self.app.stack.top.close()
        else:
            if isinstance(self.app.stack.top, StagePanel):
                self.app.stack.top.close()
            self.session.note_help()
            self.app.stack.push(Hint(table))

    def tools(self, table: TableScene[Any]) -> list[Button]:
        words, seat = table.words, self.session.taker_back
        tip = words("table.take_back_tip", seat=seat) if seat is not None else ""
        refusal = words("table.no_take_back") if seat is None else ""
        waiting = "" if table.question else words("table.no_hint")
        hint = partial(self._toggle_hint, table)
        return [
            Button(
                "take back",
                "",
                partial(self._take_back, table),
                "undo",
                tip=tip,
                refusal=refusal,
                steady=True,
            ),
            Button(
                "hint",
                "",
                hint,
                "bulb",
                tip="" if isinstance(self.app.stack.top, Hint) else words("table.hint"),
                refusal=waiting,
            ),
        ]

    def status(self, words: Translator) -> Tip | None:
        state, evening = self.match.state, self.match.record.evening
        if not self.is_kept:
            return Tip(words("saves.not_saving"), self._trouble())
        if state.question is None:
            return None
        if evening.waiting:
            return Tip(what_waits(words, evening.waiting[0]), "")
        if evening.last_round:
            board = self.match.record.board
            said = rounds_to_go(words, board, rounds_left(state, evening.last_round))
            return Tip(said, words(f"evening.how.{how_it_ends(board)}")) if said else None
        if (minutes := self.session.minutes_left) is not None:
            return Tip(words("evening.minutes_left", count=minutes), "")
        if state.last_round and state.rounds < state.last_round:
            return Tip(words("table.round_of", round=state.rounds + 1, rounds=state.last_round), "")
        return None

    def close(self) -> None:
        self.session.close()
