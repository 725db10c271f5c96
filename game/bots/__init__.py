"""Computer players. A bot sees only the position, and answers the question that is open in it."""

import random
from collections.abc import Callable
from typing import Any

from game.bots import anchor, anchor_levels, royal_casual, royal_random, royal_steady, sharp
from game.bots.advice import Advice
from game.rules.anchor_and_sun.board import AnchorBoard
from game.rules.casino_royal.board import RoyalBoard
from game.rules.model import Move, State

__all__ = ["BOTS", "LEVELS", "Advice", "Bot", "advise", "bot"]

Bot = Callable[[Any, random.Random], Move]
"""`decide(state, rng)`, for a state in which a player is to move."""

LEVELS = ("casual", "steady", "sharp")
"""The levels offered to people, weakest first. `random` is only a baseline."""

BOTS: dict[str, dict[str, Bot]] = {
    RoyalBoard.game: {
        "random": royal_random.decide,
        "casual": royal_casual.decide,
        "steady": royal_steady.decide,
        "sharp": sharp.decide,
    },
    AnchorBoard.game: {
        "random": anchor.at_random,
        "casual": anchor_levels.casual,
        "steady": anchor.steady,
        "sharp": anchor_levels.sharp,
    },
}
_ADVISERS: dict[str, Callable[[Any], Advice]] = {
    RoyalBoard.game: sharp.advise,
    AnchorBoard.game: anchor_levels.advise,
}


def bot(level: str, game: str) -> Bot:
    return BOTS[game][level]


def advise(state: State, game: str) -> Advice:
    """The move that sharp would make for the player who is asked, and why."""
    return _ADVISERS[game](state)
