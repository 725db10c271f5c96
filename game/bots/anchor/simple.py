"""Computer players for Anker en Zon. Neither ever stops the game: that is for people to do."""

import random

from game.bots.anchor.stakes import affordable, careful_amount, careful_edges
from game.rules.anchor.moves import Stake
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Move, Word

STAKES_IN_A_PURSE = 5


def at_random(state: AnchorState, rng: random.Random) -> Move:
    return random_stake(state.question, rng) if isinstance(state.question, PlaceStakes) else Word.THROW


def random_stake(question: PlaceStakes, rng: random.Random) -> Stake:
    square = rng.choice(affordable(question))
    return Stake(
        ((square, rng.randrange(question.least, question.room(square) + 1, question.board.rules.chip)),)
    )


def steady(state: AnchorState, rng: random.Random) -> Move:
    """A fifth of its purse on one of the best squares."""
    question = state.question
    if not isinstance(question, PlaceStakes):
        return Word.THROW
    edges = careful_edges(question)
    best = max(edges.values())
    square = rng.choice([name for name, edge in edges.items() if edge == best])
    return Stake(((square, careful_amount(question, square, question.cash // STAKES_IN_A_PURSE)),))
