"""How a board plays: the verdict in one line, and the figures of the survey's charts."""

from collections import Counter
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from game.analysis.survey import Survey
from game.analysis.survey.sections import SECONDS_A_DECISION, endless, usual_minutes
from game.analysis.survey.trials import Trials
from game.editing.document import BoardDocument
from game.editing.mistakes import Mistake
from game.editing.part import BoardPart
from game.formats.boards import board_data
from game.rules.anchor.cloth import Cloth
from game.rules.model import Board
from game.rules.royal.spec import BoardSpec
from game.text.translator import Translator, term
from game.views.editor.mistakes import mistake_text
from game.views.editor.odds import bettor_gain

_LONGEST_MISTAKE = 70  # letters; a longer one is only counted
_BINS, _LEAST_MINUTES, _MOST_EDGES = 12, 4, 12
_SLICE = 0.006  # seconds of each frame
_ONLY_SHOWN = {"name", "about", "currency", "look", "dedication", "from", "people"}
_ONLY_SHOWN |= {"casino", "label", "text", "help", "reply", "icon", "picture"}


class EditedBoard(Protocol):
    """What the verdict needs of the editor."""

    document: BoardDocument
    mistakes: list[Mistake]

    @property
    def words(self) -> Translator: ...


class VerdictLine(NamedTuple):
    text: str
    is_good: bool


class BoardVerdict:
    """One line on how the board plays, from trial games that are played between frames.

    It gives no figure until all have been played. A new name, text or picture leaves the figure standing.
    """

    def __init__(self, state: EditedBoard) -> None:
        self.state = state
        self.survey: Survey | None = None
        self._minutes: list[int] = []
        self._may_not_end = False
        self._measured: Any = None  # what the figures are for

    def update(self) -> bool:
        """Returns whether the line has changed."""
        board, before = self.state.document.board, (self._minutes, self._may_not_end, self._progress)
        if board is not (self.survey and self.survey.board):
            self.survey = Survey(board) if board else None
            if board and (played := _as_played(board_data(board))) != self._measured:
                self._minutes, self._may_not_end, self._measured = [], False, played
        elif self.survey and not self.survey.done:
            self.survey.advance(_SLICE)
            if self.survey.done:
                self._sum_up(self.survey.trials)
        return before != (self._minutes, self._may_not_end, self._progress)

    @property
    def _progress(self) -> float:
        return int(self.survey.progress * 10) / 10 if self.survey and not self._minutes else 0

    def _sum_up(self, trials: Trials) -> None:
        tables = [[game for game in trials.games if game.players == players] for players in trials.tables]
        self._minutes = sorted({usual_minutes(games) for games in tables if games})
        self._may_not_end = bool(endless(self.state.words, trials))

    @property
    def line(self) -> VerdictLine:
        state, words = self.state, self.state.words
        if state.mistakes:
            first = mistake_text(words, BoardPart(state.document), state.mistakes[0].problem)
            said = first if len(state.mistakes) == 1 and len(first) < _LONGEST_MISTAKE else ""
            return VerdictLine(said or words("editor.verdict.mistakes", count=len(state.mistakes)), False)
        if state.document.warnings:
            return VerdictLine(words("editor.verdict.warnings", count=len(state.document.warnings)), False)
        if isinstance(state.document.board, Cloth):
            return _on_the_squares(words, state.document.board)
        if self._may_not_end:
            return VerdictLine(words("editor.verdict.endless"), False)
        if not self._minutes:
            return VerdictLine(words("editor.verdict.timing", share=words.percent(self._progress, 0)), True)
        key = "editor.verdict.span" if len(self._minutes) > 1 else "editor.verdict.minutes"
        return VerdictLine(words(key, least=self._minutes[0], most=self._minutes[-1]), True)


def _as_played(data: Any) -> Any:
    """Return a board's data without what is only shown."""
    if isinstance(data, dict):
        return {key: _as_played(value) for key, value in data.items() if key not in _ONLY_SHOWN}
    return list(map(_as_played, data)) if isinstance(data, list) else data


def _on_the_squares(words: Translator, board: Cloth) -> VerdictLine:
    best = max(board.squares.values(), key=lambda square: square.expected)
    edge = words.percent(abs(best.expected), 2)
    if best.expected > 0:
        return VerdictLine(words("editor.verdict.beatable", square=best, edge=edge), False)
    return VerdictLine(words("editor.verdict.edge", edge=edge), True)


class LengthBars(NamedTuple):
    """For one size of table: each bar's height, as a share of the tallest."""

    title: str
    bars: list[float]


class EdgeBar(NamedTuple):
    """`reach` runs from -1 to 1, and is above 0 where the bettor is favoured."""

    name: str
    edge: str
    reach: float


def longest_minutes(trials: Trials) -> int:
    """Return the length of all but the longest twentieth of the trial games, for the chart's axis."""
    decisions = sorted(game.decisions for game in trials.games)[len(trials.games) * 19 // 20]
    return max(_LEAST_MINUTES, decisions * SECONDS_A_DECISION // 60)


def length_bars(words: Translator, trials: Trials, players: int, minutes: int) -> LengthBars | None:
    """Count the games of `players` by their length, up to `minutes`. None before any has been played."""
    if not (games := [game for game in trials.games if game.players == players]):
        return None
    counts = Counter(
        min(_BINS - 1, game.decisions * SECONDS_A_DECISION * _BINS // (60 * minutes)) for game in games
    )
    title = words("editor.survey.usually", players=players, minutes=usual_minutes(games))
    return LengthBars(title, [counts[index] / max(counts.values()) for index in range(_BINS)])


class VisitBar(NamedTuple):
    """How often a field is visited. `height` is a share of the tallest bar."""

    name: str
    share: str
    label: str
    height: float


def visit_bars(words: Translator, survey: Survey) -> list[VisitBar]:
    visits = survey.visits
    most = max(visits) or 1
    return [
        VisitBar(name, words.percent(share), words.decimal(share * 100), share / most)
        for name, share in zip(survey.field_names(words), visits, strict=True)
    ]


def edge_bars(words: Translator, board: Board) -> list[EdgeBar]:
    """Return what each line of the bet card, or each square, is worth to the bettor at best."""
    if isinstance(board, BoardSpec):
        gains = [
            (f"{words(f'area.{game}')} {odds}:1", max(bettor_gain(offer, odds) for offer in offers))
            for game, lines in board.bets.items()
            for odds, offers in lines.items()
        ]
    else:
        assert isinstance(board, Cloth)
        gains = [(term(square, words), square.expected) for square in board.squares.values()]
    gains = gains[:_MOST_EDGES]
    widest = max([Fraction(1, 10), *(abs(gain) for _, gain in gains)])
    return [EdgeBar(name, words.percent(abs(gain), 2), float(gain / widest)) for name, gain in gains]
