"""Who is closest to winning a game under way, in one sentence."""

from collections.abc import Callable, Sequence
from typing import Any

from game.play.match import Match
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.state import AnchorState
from game.rules.royal.board import RoyalBoard
from game.rules.royal.state import RoyalState
from game.text.translator import Translator


def prospects(match: Match, words: Translator) -> str:
    return _PROSPECTS[match.record.board.game](match.state, words) or words("prospects.open")


def _sole_best(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def _royal(state: RoyalState, words: Translator) -> str:
    if state.lap is not None:
        return words("table.to_win", seat=state.lap, count=len(state.board.track) - state.fields[state.lap])
    for seat, casinos in enumerate(state.casinos):
        if state.board.holds_set(casinos):
            return words("prospects.set", seat=seat)
    best = _sole_best([len(casinos) for casinos in state.casinos])
    return "" if best is None else words("prospects.casinos", seat=best)


def _anchor(state: AnchorState, words: Translator) -> str:
    best = _sole_best(state.cash)
    return "" if best is None else words("prospects.cash", seat=best, cash=state.cash[best])


_PROSPECTS: dict[str, Callable[[Any, Translator], str]] = {RoyalBoard.game: _royal, AnchorBoard.game: _anchor}
