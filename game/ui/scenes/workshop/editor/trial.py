"""Trying a board out: a game against the computer that is not saved, and leads back to the editor."""

import secrets
from typing import Any

from game.formats.records import Record
from game.formats.seats import Seat
from game.play.match import throw
from game.play.session import Session
from game.rules.model import Board, Word
from game.rules.royal.board import RoyalBoard, RoyalSetup
from game.text.translator import Translator
from game.ui.core.stack import AppContext
from game.ui.scenes.navigation import GameNavigator, new_table
from game.ui.table.live import LiveController
from game.ui.table.scene import TableScene
from game.views.table import Note


def try_out(app: AppContext, board: Board, field: int | None = None) -> None:
    """Start a trial game. With a `field`, the first throw is made at once and lands there."""
    words, seed, setup = app.words, secrets.randbits(63), None
    rivals = [
        Seat(words("editor.trial.rival", number=number), "steady")
        for number in range(1, board.rules.min_players)
    ]
    if isinstance(board, RoyalBoard) and (field is not None or not board.rules.dealt):
        steps = sum(board.throws[throw(seed, 0, len(board.throws))].faces)
        setup = RoyalSetup(turn=0, fields={} if field is None else {0: (field - steps) % len(board.track)})
    record = Record(board, (Seat(words("editor.trial.you")), *rivals), seed, setup)
    table = new_table(app, _TrialController(app, Session(record, is_trial=True)), _BackToEditor())
    app.stack.push(table)
    if field is not None:
        table.answer(Word.ROLL)


class _TrialController(LiveController):
    def status(self, words: Translator) -> Note | None:
        return Note(words("editor.trial.status"), words("editor.trial.way_back"))


class _BackToEditor(GameNavigator):
    def open_pause(self, table: TableScene[Any]) -> None:
        table.close()

    def open_results(self, table: TableScene[Any]) -> None:
        table.app.notify(
            table.words("editor.trial.over", winners=table.words.everyone(table.match.state.winners))
        )
        table.close()
