"""The guests' characters: a style of play laid over any level."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from game.bots.characters import anchor, royal
from game.bots.characters.cast import CHARACTERS
from game.rules.model import Move
from game.rules.royal.board import RoyalBoard

__all__ = ["CHARACTERS", "in_character"]

_Decide = Callable[[Any, Random], Move]


def in_character(guest: str, level: str, game: str, plain: _Decide) -> _Decide:
    """`plain` is how the level plays without a character."""
    character = CHARACTERS[guest]
    if game == RoyalBoard.game:
        return partial(royal.decide, character.royal, level, plain)
    return partial(anchor.decide, character.anchor, plain)
