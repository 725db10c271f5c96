"""Leads a table through a guide's record: the learner makes their own moves, and the rest is played."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.formats.records import load_record
from game.formats.shipped import ASSETS
from game.play.match import Match
from game.rules.model import Event, Move, Word
from game.ui.core.boxes import Box
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.scenes.navigation import new_table
from game.ui.scenes.tutorial import anchor, panel, royal
from game.ui.scenes.tutorial.lessons import LEARNER, SEATS, Lesson, Tutorial
from game.ui.scenes.tutorial.panel import outline, point_at
from game.ui.scenes.tutorial.tutorial_end import TutorialEnd
from game.ui.table.animations.base import Delay
from game.ui.table.scene import Controller, TableScene
from game.ui.table.stage import StagePanel

TUTORIALS = {"casino_royal": royal.TUTORIAL, "anchor_and_sun": anchor.TUTORIAL}
NEXT = "next lesson"


def open_tutorial(app: AppContext, game: str) -> None:
    script = load_record(ASSETS / "guides" / f"{game}.yaml")
    seats = tuple(
        replace(seat, name=app.words(f"guide.names.{name}"))
        for seat, name in zip(script.seats, SEATS, strict=True)
    )
    match = Match(replace(script, seats=seats, moves=[]))
    table = new_table(app, TutorialController(app, match, TUTORIALS[game], script.moves))
    table.playback.remark = lambda: app.words("guide.opening")
    app.stack.reset(table)


class TutorialController(Controller):
    parting = "guide.leave_tip"
    panel = "side"

    def __init__(self, app: AppContext, match: Match, tutorial: Tutorial, script: list[Move]) -> None:
        super().__init__(match)
        self.app, self.tutorial, self.script = app, tutorial, script
        self.ahead = list(tutorial.lessons)
        self.lesson: Lesson | None = None
        self.reading = False  # the game waits for Next
        self.refused = False
        self._paused = False  # before another seat's move

    def _due(self, table: TableScene[Any]) -> Move:
        return self.script[len(table.match.record.moves)]

    def asks(self, seat: int) -> bool:
        return seat == LEARNER

    def proceed(self, table: TableScene[Any]) -> bool:
        question = table.match.state.question
        if self.reading:
            return False
        if question is None:
            self.app.stack.push(TutorialEnd(self.app, table.match.record.board.game))
            return True
        move = self._due(table)
        if self.ahead and self.ahead[0].before == str(move):
            self.lesson, self.reading, table.playback.hurried = self.ahead.pop(0), True, False
            self.app.stack.clear_above(table)  # counts as a change, so a skip too many does not press Next
        elif question.by_chance:
            table.answer(move)
        elif question.seat == LEARNER:
            self.lesson = self.ahead.pop(0)
            table.ask(question)
        else:
            self._play_other(table, move)
        return True

    def _play_other(self, table: TableScene[Any], move: Move) -> None:
        self._paused = not self._paused
        if not self._paused:
            table.answer(move, None if move in (Word.ROLL, Word.THROW) else Delay(table, 1.0))
            return
        if move is Word.ROLL or (self.lesson and not self.lesson.before):
            self.lesson = None  # it spoke of what is now over
        table.playback.hurried = False
        self.app.stack.push(Delay(table, 0.6))

    def play(self, table: TableScene[Any], move: Move) -> list[Event] | None:
        self.refused = not self.tutorial.same(move, self._due(table))
        if self.refused:
            return None
        table.playback.remark = None
        return super().play(table, move)

    def _read_on(self) -> None:
        self.reading = False

    def _said(self, table: TableScene[Any]) -> str:
        words, lesson = table.words, self.lesson
        if table.shown.winners:
            return words("guide.won")
        if lesson is None:
            return words("guide.watch", **SEATS)
        key = f"guide.{table.match.record.board.game}.{'why.' if self.refused else ''}{lesson.key}"
        return words(key if words.has(key) else "guide.keep_to_plan", **SEATS, **lesson.facts)

    def tools(self, table: TableScene[Any]) -> list[Button]:
        return [
            Button("leave guide", "", self.app.home, "close", tip=table.words("guide.leave_tip"), steady=True)
        ]

    def draw_panel(self, frame: Frame, table: TableScene[Any], box: Box) -> None:
        words, progress = table.words, len(table.match.record.moves) / len(self.script)
        has_foot = self.reading or table.question is not None
        foot = panel.draw_card(frame, box, self._said(table), progress, self.refused, has_foot)
        if self.reading:
            Button(NEXT, words("guide.next"), self._read_on, main=True).draw(frame, foot)
            if self.lesson and self.lesson.shows:
                frame.overlays.append(partial(outline, self.lesson.shows(table, frame)))
            frame.overlays.append(partial(point_at, NEXT))
        elif table.question:
            cue = self.tutorial.cue(table, self._due(table))
            panel.draw_task(frame, foot, cue.text)
            frame.overlays.append(partial(point_at, cue.key))
        if isinstance(self.app.stack.top, StagePanel | Dialog):
            frame.overlays.clear()  # the bet card or the rules lie over what is meant
