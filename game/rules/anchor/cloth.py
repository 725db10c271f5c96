"""Everything that a board file says: the six squares and the amounts (rules 30 and 32)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import product
from math import comb
from typing import Annotated, Literal

from game.rules.anchor.moves import Faces, Stakes
from game.rules.declaring import Money, Presentation, Text, about

SQUARES = 6
DICE, MOST_DICE = 3, 6


@cache
def chances(dice: int) -> tuple[Fraction, ...]:
    """Return the chances that a square shows on none of the dice, on one, and so on."""
    return tuple(
        Fraction(comb(dice, hits) * (SQUARES - 1) ** (dice - hits), SQUARES**dice) for hits in range(dice + 1)
    )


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
    rounds: int | None = field(default=None, metadata=about("Count the money after this many throws."))
    dice: Annotated[int, range(1, MOST_DICE + 1)] = field(
        default=DICE, metadata=about("How many dice are thrown.")
    )
    banker: Literal["rotating", "fixed"] = field(
        default="rotating", metadata=about("Whether the bank passes on after each round.")
    )
    maximum_stake: Money | None = field(
        default=None, metadata=about("The most that a player may stake in all, or none.")
    )
    rising_stake: Money | None = field(
        default=None, metadata=about("Each round raises the smallest stake by this much.")
    )

    def minimum_after(self, rounds: int) -> int:
        """Return the minimum stake after so many rounds (rule 44)."""
        risen = self.minimum_stake + (self.rising_stake or 0) * rounds
        return min(risen, self.maximum_stake or risen)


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
    def chances(self) -> tuple[Fraction, ...]:
        return chances(len(self.net) - 1)

    @property
    def expected(self) -> Fraction:
        return sum((chance * net for chance, net in zip(self.chances, self.net, strict=True)), Fraction(0))


@dataclass(frozen=True, eq=False)
class Cloth(Presentation):
    name: Text
    currency: str
    rules: AnchorRules
    squares: Mapping[str, Square]

    @property
    def cloth(self) -> "Cloth":
        """The squares and amounts: this object. A Casino Royal board has the same property."""
        return self

    @cached_property
    def throws(self) -> tuple[Faces, ...]:
        return tuple(map(Faces, product(self.squares, repeat=self.rules.dice)))

    @cached_property
    def kinds_of_throw(self) -> Counter[tuple[str, ...]]:
        """How many throws show each choice of faces, in any order."""
        return Counter(tuple(sorted(throw.faces)) for throw in self.throws)


@lru_cache(maxsize=8)
def chance_of_shortfall(board: Cloth, stakes: Stakes, cash: int) -> Fraction:
    """Return the chance that a banker with `cash` cannot pay everybody's `stakes` (rule 33).

    The banker collects first, so only the balance must be covered.
    """
    short = sum(
        ways
        for faces, ways in board.kinds_of_throw.items()
        if sum(amount * board.squares[name].net[faces.count(name)] for name, amount in stakes) > cash
    )
    return Fraction(short, len(board.throws))
