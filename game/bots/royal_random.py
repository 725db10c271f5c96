"""The baseline for Casino Royal: a uniform choice among legal answers, and then a uniform amount."""

import random

from game.rules.casino_royal.auction import MakeBid
from game.rules.casino_royal.betting import PlaceBet
from game.rules.casino_royal.moves import Bet, Bid
from game.rules.casino_royal.state import RoyalState
from game.rules.model import Move


def decide(state: RoyalState, rng: random.Random) -> Move:
    question = state.question
    assert question is not None
    if isinstance(question, PlaceBet):
        return _bet(question, rng)
    if isinstance(question, MakeBid):
        return rng.choice([*question.choices, Bid(_amount(question.bids, rng))])
    return rng.choice(question.choices)


def _bet(question: PlaceBet, rng: random.Random) -> Move:
    """Every pick is an answer. There can be billions, so one is drawn by its number."""
    offers = [(odds, offer) for odds, line in question.lines.items() for offer in line]
    number = rng.randrange(sum(offer.count for _, offer in offers) + len(question.choices))
    for odds, offer in offers:
        if number < offer.count:
            return Bet(
                odds, offer.nth(number), None if question.stakes is None else _amount(question.stakes, rng)
            )
        number -= offer.count
    return question.choices[number]


def _amount(legal: range, rng: random.Random) -> int:
    return rng.randrange(legal.start, legal.stop, legal.step)
