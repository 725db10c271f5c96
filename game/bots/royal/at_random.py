"""The baseline for Casino Royal: a uniform choice among legal answers, and then a uniform amount."""

import random
from collections.abc import Sequence
from typing import Any

from game.bots.anchor.levels import random_stake
from game.rules.anchor.round import PlaceStakes
from game.rules.model import Move
from game.rules.royal.moves import Bet, Bid
from game.rules.royal.picks import Offer
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import PlaceBet

Line = tuple[Offer, ...]
# By identity, as hashing a line costs more than counting it. Keeping the line keeps its id from reuse.
_COUNTED: dict[int, tuple[Line, tuple[int, list[tuple[Offer, int]]]]] = {}


def decide(state: RoyalState, rng: random.Random) -> Move:
    question: Any = state.steps[-1]
    if isinstance(question, PlaceBet):
        return _bet(question, rng)
    if isinstance(question, PlaceStakes):
        return random_stake(question, rng)
    choices: Sequence[Move] = question.choices
    if isinstance(question, MakeBid) and _below(len(choices) + 1, rng) == 0:
        return Bid(_amount(question.bids, rng))
    return choices[0] if len(choices) == 1 else choices[_below(len(choices), rng)]


def _bet(question: PlaceBet, rng: random.Random) -> Move:
    """Every pick is an answer. There can be billions, so one is drawn by its number."""
    choices, picks = question.choices, 0
    for line in question.lines.values():
        picks += _counted(line)[0]
    number = _below(picks + len(choices), rng)
    for odds, line in question.lines.items():
        for offer, count in _counted(line)[1]:
            if number < count:
                stake = None if question.stakes is None else _amount(question.stakes, rng)
                return Bet(odds, offer.nth(number), stake)
            number -= count
    return choices[number]


def _counted(line: Line) -> tuple[int, list[tuple[Offer, int]]]:
    """How many picks a line of the bet card has: in all, and by offer."""
    if (known := _COUNTED.get(id(line))) is None:
        if len(_COUNTED) > 1000:
            _COUNTED.clear()
        counts = [(offer, offer.count) for offer in line]
        known = _COUNTED[id(line)] = line, (sum(count for _, count in counts), counts)
    return known[1]


def _amount(legal: range, rng: random.Random) -> int:
    return legal[_below((legal[-1] - legal.start) // legal.step + 1, rng)]


def _below(count: int, rng: random.Random) -> int:
    """`randrange` at a third of its cost. A float's 53 bits are even enough only for small counts."""
    return int(rng.random() * count) if count < 1 << 20 else rng.randrange(count)
