"""The survey itself: it plays in slices, and can be read between any two of them."""

from collections.abc import Callable
from dataclasses import dataclass
from time import thread_time
from typing import Any

from game import clock
from game.analysis.survey import anchor, royal
from game.analysis.survey.sections import Section, endless, length
from game.analysis.survey.trials import WORK, Trials
from game.play.duration import Duration
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Board, Event
from game.rules.royal.board import RoyalBoard
from game.text.translator import Translator

MOST_SECONDS = 2.5  # of processor time: for slow machines, and boards on which each move is dear
SLICE = 0.1
EXTREMES = 3


@dataclass(frozen=True)
class _Game:
    facts: Callable[[Translator, Any], list[Section]]
    field_names: Callable[[Translator, Any], list[str]] = lambda words, board: []
    landed: Callable[[list[Event]], list[int]] = lambda events: []
    work: int = WORK
    as_played: Callable[[Any], Board] = lambda board: board


_GAMES = {
    RoyalBoard.game: _Game(royal.facts, royal.field_names, royal.landed),
    # Its moves take twice as long.
    AnchorBoard.game: _Game(anchor.facts, work=WORK // 2, as_played=anchor.as_played),
}


class Survey:
    """The same board gives the same figures, however the work is sliced, unless time runs out."""

    def __init__(self, board: Board, work: int | None = None) -> None:
        self.board = board
        self.done = False
        self._game = _GAMES[board.game]
        self.trials = Trials(self._game.as_played(board), self._game.landed, work or self._game.work)
        self._moves = self.trials.moves()
        self._fields = len(self.field_names(Translator()))
        self._spent = 0.0
        self._facts: dict[str, list[Section]] = {}

    def advance(self, seconds: float) -> None:
        """Play for about this long, and at least one move."""
        end = clock.stopwatch() + seconds
        while not self.done:
            self._play(min(end, clock.stopwatch() + SLICE))
            if clock.stopwatch() >= end:
                return

    def _play(self, end: float) -> None:
        began = thread_time()
        for _ in self._moves:
            if clock.stopwatch() >= end:
                break
        else:
            self.done = True
        self._spent += thread_time() - began
        self.done |= self._spent >= MOST_SECONDS and bool(self.trials.games)

    @property
    def progress(self) -> float:
        return 1.0 if self.done else min(0.99, max(self.trials.progress, self._spent / MOST_SECONDS))

    @property
    def visits(self) -> list[float]:
        """Each field's share of all landings; empty for a game without a track."""
        landings = self.trials.landings
        total = landings.total() or 1
        return [landings[field] / total for field in range(self._fields)]

    def field_names(self, words: Translator) -> list[str]:
        return self._game.field_names(words.on(self.board), self.board)

    def sections(self, words: Translator) -> list[Section]:
        words = words.on(self.board)
        if words.language not in self._facts:
            self._facts[words.language] = self._game.facts(words, self.board)
        facts = self._facts[words.language]
        lasts = length(words, self.trials)
        if self.trials.board is not self.board:
            lasts = lasts._replace(
                lines=(words("survey.length.circuits", count=Duration.circuits), *lasts.lines)
            )
        return [*endless(words, self.trials), lasts, *facts, *self._visited(words)]

    def _visited(self, words: Translator) -> list[Section]:
        if not self._fields:
            return []
        title, visits, names = words("survey.visits.title"), self.visits, self.field_names(words)
        if not any(visits):
            return [Section(title, (words("survey.waiting"),))]
        ranked = sorted(range(self._fields), key=lambda field: -visits[field])
        lines = []
        for key, fields in (("most", ranked), ("least", ranked[::-1])):
            named = [
                words("survey.visits.field", name=names[at], number=at, share=words.percent(visits[at]))
                for at in fields[:EXTREMES]
            ]
            lines.append(words(f"survey.visits.{key}", fields=named))
        return [Section(title, tuple(lines))]
