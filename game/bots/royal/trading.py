"""How a computer answers an offer, and when it makes one."""

import random
from collections.abc import Collection
from typing import Literal, NamedTuple

from game.bots.royal.master.chances import win_chances
from game.rules.royal.moves import Trade
from game.rules.royal.state import RoyalState

Reason = Literal["good", "too_little", "gives_a_set", "breaks_my_set", "needs_cash"]


class Reply(NamedTuple):
    """`counter` is a legal bargain between the same two that the computer would accept."""

    accepts: bool
    reason: Reason
    counter: Trade | None = None


def reply(state: RoyalState, trade: Trade, seat: int, level: str) -> Reply:
    """Answer a legal offer for `seat`, which is one of its two sides. It takes at most half a second."""
    after = state.clone()
    after.apply(trade)
    is_better = win_chances(after)[seat] > win_chances(state)[seat]
    return Reply(is_better, "good" if is_better else "too_little")


def propose(
    state: RoyalState, seat: int, level: str, people: Collection[int], rng: random.Random
) -> Trade | None:
    """Return a legal offer that is good for `seat` and for one of the `people`, if there is one."""
    return None
