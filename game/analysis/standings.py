"""Who is ahead, who is closest to winning, and how long a game has lasted."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.play.match import Match
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.state import AnchorState
from game.rules.model import PlayerJoined, State
from game.rules.royal.board import RoyalBoard
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.debt import Debt
from game.text.anchor.wording import times_banked
from game.text.translator import Translator


class Standing(NamedTuple):
    """A seat's rank. Equal players share a `place`, and `remark` gives the reason besides money."""

    seat: int
    place: int
    remark: str


class _Merit(NamedTuple):
    rank: tuple[int, ...]
    remark: str


def standings(match: Match, words: Translator) -> list[Standing]:
    """Return every seat's standing, best first."""
    state, merit_of = match.state, _scoring(match.state).merit
    merits = [merit_of(state, seat, words) for seat in range(len(state.cash))]
    ranks = [(seat in state.winners, seat in state.still_in, merit.rank) for seat, merit in enumerate(merits)]
    places = [1 + sum(other > rank for other in ranks) for rank in ranks]
    ranked = [
        Standing(seat, places[seat], words("results.away") if seat in state.away else merit.remark)
        for seat, merit in enumerate(merits)
    ]
    return sorted(ranked, key=lambda one: one.place)


def participants(match: Match) -> list[int]:
    """Return the seats that took part: all but the latecomers who never came."""
    joined = {event.seat for event in match.events if isinstance(event, PlayerJoined)}
    return [seat for seat, one in enumerate(match.record.seats) if not one.late or seat in joined]


def owed(state: State, seat: int) -> int:
    """Return the debts that a player is still raising money for."""
    return sum(step.amount for step in state.steps if isinstance(step, Debt) and step.seat == seat)


def length(state: State) -> int:
    """Return the turns played, or in Anker en Zon the rounds whose dice have been thrown."""
    return _scoring(state).length(state)


def prospects(match: Match, words: Translator) -> str:
    """Say in one sentence who is closest to winning."""
    return _scoring(match.state).prospects(match.state, words) or words("prospects.open")


def _royal_merit(state: RoyalState, seat: int, words: Translator) -> _Merit:
    """Rank a seat as the count would (rule 38), except that the runner leads while the game goes on."""
    has_set, casinos, cash = merit = state.merit(seat)
    rivals = [state.merit(other) for other in state.others(seat)]
    on_cash = any(other[:2] == merit[:2] and other[2] > cash for other in rivals)
    remark = words("results.with_set" if has_set else "results.casinos", count=casinos)
    return _Merit(
        (seat == state.lap and not state.winners, *merit),
        words("results.less_cash", remark=remark) if on_cash else remark,
    )


def _anchor_merit(state: AnchorState, seat: int, words: Translator) -> _Merit:
    if deducted := state.rebought[seat] * state.board.rules.starting_cash:
        return _Merit(
            state.merit(seat) if state.cash[seat] else (), words("results.bought_in", amount=deducted)
        )
    return _Merit(state.merit(seat) if state.cash[seat] else (), times_banked(words, state.banked[seat]))


def _sole_best(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def _royal_prospects(state: RoyalState, words: Translator) -> str:
    if state.lap is not None:
        return words("table.to_win", seat=state.lap, count=len(state.board.track) - state.fields[state.lap])
    for seat, casinos in enumerate(state.casinos):
        if state.board.holds_set(casinos):
            return words("prospects.set", seat=seat)
    best = _sole_best([len(casinos) for casinos in state.casinos])
    return "" if best is None else words("prospects.casinos", seat=best)


def _anchor_prospects(state: AnchorState, words: Translator) -> str:
    best = _sole_best(state.cash)
    return "" if best is None else words("prospects.cash", seat=best, cash=state.cash[best])


class _Scoring(NamedTuple):
    merit: Callable[[Any, int, Translator], _Merit]
    prospects: Callable[[Any, Translator], str]
    length: Callable[[State], int]


_SCORINGS = {
    RoyalBoard.game: _Scoring(_royal_merit, _royal_prospects, lambda state: state.turns),
    AnchorBoard.game: _Scoring(_anchor_merit, _anchor_prospects, lambda state: state.rounds),
}


def _scoring(state: Any) -> _Scoring:
    return _SCORINGS[state.board.game]
