"""Who is ahead, and how long a game has lasted."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.match import Match
from game.rules.anchor.state import AnchorState
from game.rules.model import State
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.debt import Debt
from game.text.anchor.wording import times_banked
from game.text.translator import Translator


class Standing(NamedTuple):
    """Equal players share a `place`. `remark` says what, besides money, lies behind it."""

    seat: int
    place: int
    remark: str


class _Merit(NamedTuple):
    rank: tuple[int, ...]
    remark: str


def standings(match: Match, words: Translator) -> list[Standing]:
    """Best first."""
    state, merit_of = match.state, _MERITS[match.record.board.game]
    merits = [merit_of(state, seat, words) for seat in range(len(state.cash))]
    ranks = [(seat in state.winners, seat in state.still_in, merit.rank) for seat, merit in enumerate(merits)]
    places = [1 + sum(other > rank for other in ranks) for rank in ranks]
    ranked = [
        Standing(seat, places[seat], words("results.away") if seat in state.away else merit.remark)
        for seat, merit in enumerate(merits)
    ]
    return sorted(ranked, key=lambda one: one.place)


def owed(state: State, seat: int) -> int:
    """What a player is in the middle of raising."""
    return sum(step.amount for step in state.steps if isinstance(step, Debt) and step.seat == seat)


def length(state: State) -> int:
    """In turns or rounds. A round counts once its dice have been thrown."""
    return state.rounds if isinstance(state, AnchorState) else state.turns


def _royal(state: RoyalState, seat: int, words: Translator) -> _Merit:
    """As at the count (rule 38). While the game goes on, the runner leads."""
    has_set, casinos, cash = merit = state.merit(seat)
    rivals = [state.merit(other) for other in state.others(seat)]
    on_cash = any(other[:2] == merit[:2] and other[2] > cash for other in rivals)
    remark = words("results.with_set" if has_set else "results.casinos", count=casinos)
    return _Merit(
        (seat == state.lap and not state.winners, *merit),
        words("results.less_cash", remark=remark) if on_cash else remark,
    )


def _anchor(state: AnchorState, seat: int, words: Translator) -> _Merit:
    if deducted := state.rebought[seat] * state.board.rules.starting_cash:
        return _Merit(
            state.merit(seat) if state.cash[seat] else (), words("results.bought_in", amount=deducted)
        )
    return _Merit(state.merit(seat) if state.cash[seat] else (), times_banked(words, state.banked[seat]))


_MERITS: dict[str, Callable[[Any, int, Translator], _Merit]] = {
    "casino_royal": _royal,
    "anchor_and_sun": _anchor,
}
