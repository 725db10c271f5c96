"""Computer players. A bot sees only the position, and answers the question that is open in it."""

import random
from collections.abc import Callable
from typing import Any

from game.bots import anchor, royal_random, royal_steady
from game.rules.anchor_and_sun.board import AnchorBoard
from game.rules.casino_royal.board import RoyalBoard
from game.rules.model import Move

Bot = Callable[[Any, random.Random], Move]
"""`decide(state, rng)`, for a state in which a player is to move."""

BOTS: dict[str, dict[str, Bot]] = {
    RoyalBoard.game: {"random": royal_random.decide, "steady": royal_steady.decide},
    AnchorBoard.game: {"random": anchor.at_random, "steady": anchor.steady},
}


def bot(level: str, game: str) -> Bot:
    return BOTS[game][level]
