"""A move together with why it was chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rules.model import Move


class Advice(NamedTuple):
    """`reason` is a key under `hint.why` in the catalogue, and `facts` fill it in.

    Where moves were weighed, `estimate` is the chance of winning the game after this move and
    `alternative` after the best different one. `chance` is that of the bet at issue, jokers counted.
    """

    move: Move
    reason: str
    facts: Mapping[str, Any] = {}
