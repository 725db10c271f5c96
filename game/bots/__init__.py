"""Computer players. A bot sees only the position, and answers the question that is open in it."""

import random
from collections.abc import Callable
from typing import Any

from game.bots.advice import Advice
from game.bots.anchor import levels, simple
from game.bots.royal import at_random, casual, master, sharp, steady
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Move, State
from game.rules.royal.board import RoyalBoard

__all__ = ["BOTS", "LEVELS", "Advice", "Bot", "advise", "bot"]

Bot = Callable[[Any, random.Random], Move]
"""`decide(state, rng)`, for a state in which a player is to move."""

LEVELS = ("casual", "steady", "sharp", "master")
"""The levels offered to people, weakest first. `random` is only a baseline."""

BOTS: dict[str, dict[str, Bot]] = {
    RoyalBoard.game: {
        "random": at_random.decide,
        "casual": casual.decide,
        "steady": steady.decide,
        "sharp": sharp.decide,
        "master": master.decide,
    },
    AnchorBoard.game: {
        "random": simple.at_random,
        "casual": levels.casual,
        "steady": simple.steady,
        "sharp": levels.sharp,
        "master": levels.sharp,
    },
}
_ADVISERS: dict[str, Callable[[Any], Advice]] = {
    RoyalBoard.game: master.advise,
    AnchorBoard.game: levels.advise,
}


def bot(level: str, game: str) -> Bot:
    return BOTS[game][level]


def advise(state: State, game: str) -> Advice:
    """The move that master would make for the player who is asked, and why."""
    return _ADVISERS[game](state)
