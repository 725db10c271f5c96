"""Computer players for Anker en Zon. Neither ever stops the game: that is for people to do."""

import random
from functools import lru_cache

from game.rules.anchor.cloth import Square
from game.rules.anchor.moves import Stake
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Move, Word

# The least stake would lose least, but then nobody would ever go out.
STAKES_IN_A_PURSE = 5


def at_random(state: AnchorState, rng: random.Random) -> Move:
    return random_stake(state.question, rng) if isinstance(state.question, PlaceStakes) else Word.THROW


def random_stake(question: PlaceStakes, rng: random.Random) -> Stake:
    square = rng.choice(_affordable(question))
    return Stake(
        ((square, rng.randrange(question.least, question.room(square) + 1, question.board.rules.chip)),)
    )


def steady(state: AnchorState, rng: random.Random) -> Move:
    """A fifth of the average purse on one of the best squares, and more where that square gains."""
    question = state.question
    if not isinstance(question, PlaceStakes):
        return Word.THROW
    rules = state.board.rules
    gains = {name: _gain(state.board.squares[name].net) for name in _affordable(question)}
    best = max(gains.values())
    square = rng.choice([name for name, gain in gains.items() if gain == best])
    average = sum(state.cash) // len(state.still_in)
    purse = max(question.cash, average) if best > 0 else average
    wanted = purse // (STAKES_IN_A_PURSE * rules.chip) * rules.chip
    return Stake(((square, max(question.least, min(wanted, question.room(square)))),))


def _affordable(question: PlaceStakes) -> list[str]:
    return [name for name in question.board.squares if question.room(name) >= question.least]


@lru_cache(maxsize=64)
def _gain(net: tuple[int, ...]) -> float:
    """Remembered, as exact fractions cost more than all the rest of a decision."""
    return float(Square("", net).expected)
