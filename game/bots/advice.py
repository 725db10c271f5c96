"""A move together with why it was chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rules.model import Move

SECRET = "secret"


class Advice(NamedTuple):
    """`reason` is a key under `hint.why` in the catalogue, and `facts` fill it in.

    Where moves were weighed, `estimate` is the chance of winning the game after this move and
    `alternative` after the best different one. `chance` is that of the bet at issue, jokers counted.
    """

    move: Move
    reason: str
    facts: Mapping[str, Any] = {}

    @property
    def is_withheld(self) -> bool:
        """At a secret choice, `move` is merely legal, and must not be shown as a hint."""
        return self.reason == SECRET


class Judgement(NamedTuple):
    """A move beside master's `advice`. The figures are the mover's chances of winning."""

    advice: Advice
    best: float  # after master's move
    played: float
    other: float  # after the best move of another plan than the one played; `played` if there is none
