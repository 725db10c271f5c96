"""The guests' characters: a style of play laid over any level."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from game.bots.characters import anchor, royal
from game.bots.characters.cast import CHARACTERS, Character
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Move
from game.rules.royal.board import RoyalBoard

__all__ = ["CHARACTERS", "in_character"]

_Decide = Callable[[Any, Random], Move]
_STYLED: dict[str, Callable[[Character, str, _Decide], _Decide]] = {
    RoyalBoard.game: lambda character, level, plain: partial(royal.decide, character.royal, level, plain),
    AnchorBoard.game: lambda character, level, plain: partial(anchor.decide, character.anchor, plain),
}


def in_character(guest: str, level: str, game: str, plain: _Decide) -> _Decide:
    """Return a bot that plays as `plain`, the level's own bot, but in the guest's style."""
    return _STYLED[game](CHARACTERS[guest], level, plain)
