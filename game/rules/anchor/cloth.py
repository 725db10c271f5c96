"""Everything that a board file says: the six squares and the amounts (rules 30 and 32)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import comb

from game.rules.anchor.moves import Faces
from game.rules.model import Money, Text, about

SQUARES = 6
DICE = 3
CHANCES = tuple(
    Fraction(comb(DICE, hits) * (SQUARES - 1) ** (DICE - hits), SQUARES**DICE) for hits in range(DICE + 1)
)
"""Of a square showing on 0, 1, 2 and 3 dice."""


@dataclass(frozen=True, slots=True)
class AnchorRules:
    min_players: int = field(metadata=about("The fewest players."))
    starting_cash: Money = field(metadata=about("What each player begins with."))
    chip: Money = field(metadata=about("Every amount is a multiple of it."))
    minimum_stake: Money = field(metadata=about("The smallest stake."))
    max_players: int | None = field(default=None, metadata=about("The most players, or none."))
    circuits: int | None = field(
        default=None, metadata=about("Count the money once everybody has banked this often.")
    )


@dataclass(frozen=True, slots=True)
class Square:
    name: str
    net: tuple[int, ...]  # the result in stakes, by the number of dice that show it
    label: Text | None = None
    icon: str | None = None

    @property
    def cover(self) -> int:
        """How many times its stake a player must have (rule 31)."""
        return max(1, -min(self.net))

    @property
    def expected(self) -> Fraction:
        return sum((chance * net for chance, net in zip(CHANCES, self.net, strict=True)), Fraction(0))


@dataclass(frozen=True, eq=False)
class Cloth:
    name: Text
    currency: str
    rules: AnchorRules
    squares: Mapping[str, Square]

    @cached_property
    def throws(self) -> tuple[Faces, ...]:
        return tuple(map(Faces, product(self.squares, repeat=DICE)))
