"""Who is ahead, and how long a game has lasted."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.match import Match
from game.rules.anchor.state import AnchorState
from game.rules.model import State
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.debt import Debt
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
    ranks = [(seat in state.winners, merit.rank) for seat, merit in enumerate(merits)]
    places = [1 + sum(other > rank for other in ranks) for rank in ranks]
    ranked = [Standing(seat, places[seat], merit.remark) for seat, merit in enumerate(merits)]
    return sorted(ranked, key=lambda one: one.place)


def owed(state: State, seat: int) -> int:
    """What a player is in the middle of raising."""
    return sum(step.amount for step in state.steps if isinstance(step, Debt) and step.seat == seat)


def length(state: State) -> int:
    """In turns or rounds. A round counts once its dice have been thrown."""
    return sum(state.banked) if isinstance(state, AnchorState) else state.turns


def _royal(state: RoyalState, seat: int, words: Translator) -> _Merit:
    casinos = len(state.casinos[seat])
    return _Merit((seat == state.lap, casinos, state.cash[seat]), words("results.casinos", count=casinos))


def _anchor(state: AnchorState, seat: int, words: Translator) -> _Merit:
    return _Merit((state.cash[seat],), words("anchor.banked", count=state.banked[seat]))


_MERITS: dict[str, Callable[[Any, int, Translator], _Merit]] = {
    "casino_royal": _royal,
    "anchor_and_sun": _anchor,
}
