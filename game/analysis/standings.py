"""Who is ahead."""

from collections.abc import Callable
from typing import Any

from game.play.match import Match
from game.rules.anchor.state import AnchorState
from game.rules.royal.state import RoyalState
from game.text.translator import Translator


def standings(match: Match, words: Translator) -> list[tuple[int, str]]:
    """The seats, best first, each with a remark."""
    return _RANKINGS[match.record.board.game](match.state, words)


def _royal(state: RoyalState, words: Translator) -> list[tuple[int, str]]:
    def rank(seat: int) -> tuple[bool, int, int]:
        return seat == state.lap, len(state.casinos[seat]), state.cash[seat]

    seats = sorted(range(len(state.cash)), key=rank, reverse=True)
    return [(seat, words("results.casinos", count=len(state.casinos[seat]))) for seat in seats]


def _anchor(state: AnchorState, words: Translator) -> list[tuple[int, str]]:
    seats = sorted(range(len(state.cash)), key=lambda seat: -state.cash[seat])
    return [(seat, words("anchor.banked", count=state.banked[seat])) for seat in seats]


_RANKINGS: dict[str, Callable[[Any, Translator], list[tuple[int, str]]]] = {
    "casino_royal": _royal,
    "anchor_and_sun": _anchor,
}
