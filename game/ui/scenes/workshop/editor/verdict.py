"""One line on how the board plays, from trial games that are played between frames."""

from typing import NamedTuple

from game.analysis.survey import Survey
from game.analysis.survey.sections import endless, usual_minutes
from game.analysis.survey.trials import Trials
from game.rules.anchor.cloth import Cloth
from game.text.problems import cause
from game.text.translator import Translator
from game.ui.scenes.workshop.editor.state import EditorState

_SLICE = 0.006  # seconds of each frame
_FIRST_AFTER = 0.6  # seconds; the figures are corrected once more when the survey is done


class Line(NamedTuple):
    text: str
    is_good: bool


class BoardVerdict:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.survey: Survey | None = None
        self._minutes: list[int] = []
        self._may_not_end = False
        self._waited = 0.0
        self._last_whole: Trials | None = None

    def update(self, seconds: float) -> bool:
        """Returns whether the line has changed."""
        board, before = self.state.document.board, (self._minutes, self._may_not_end)
        if board is not (self.survey and self.survey.board):
            self.survey = Survey(board) if board else None
            self._minutes, self._may_not_end, self._waited = [], False, 0
        elif self.survey and not self.survey.done:
            self.survey.advance(_SLICE)
            self._waited += seconds
            if self.survey.done or (self._waited >= _FIRST_AFTER and not self._minutes):
                self._sum_up(self.survey)
        return before != (self._minutes, self._may_not_end)

    def _sum_up(self, survey: Survey) -> None:
        trials, known = survey.trials, self._last_whole
        if survey.done:
            self._last_whole = trials
        elif known and trials.games and trials.games == known.games[: len(trials.games)]:
            trials = known  # the same games, as after a new name or picture, so the figures should not move
        tables = [[game for game in trials.games if game.players == players] for players in trials.tables]
        self._minutes = sorted({usual_minutes(games) for games in tables if games})
        self._may_not_end = bool(endless(self.state.words, trials))

    @property
    def line(self) -> Line:
        state, words = self.state, self.state.words
        if state.mistakes:
            first = cause(words, state.mistakes[0].problem)
            said = first if len(state.mistakes) == 1 and len(first) < 70 else ""
            return Line(said or words("editor.verdict.mistakes", count=len(state.mistakes)), False)
        if state.document.warnings:
            return Line(words("editor.verdict.warnings", count=len(state.document.warnings)), False)
        if isinstance(state.document.board, Cloth):
            return _on_the_squares(words, state.document.board)
        if self._may_not_end:
            return Line(words("editor.verdict.endless"), False)
        if not self._minutes:
            return Line(words("editor.verdict.timing"), True)
        key = "editor.verdict.span" if len(self._minutes) > 1 else "editor.verdict.minutes"
        return Line(words(key, least=self._minutes[0], most=self._minutes[-1]), True)


def _on_the_squares(words: Translator, board: Cloth) -> Line:
    best = max(board.squares.values(), key=lambda square: square.expected)
    edge = words.percent(abs(best.expected), 2)
    if best.expected > 0:
        return Line(words("editor.verdict.beatable", square=best, edge=edge), False)
    return Line(words("editor.verdict.edge", edge=edge), True)
