"""Everything that a board file says: the track, the bet card, the jokers and the amounts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from game.rules.model import Money, Text
from game.rules.royal.picks import Lines
from game.rules.royal.pieces import Casino, Field, FieldType, Joker
from game.rules.royal.throws import Game

FEWEST_FIELDS, MOST_FIELDS = 8, 80


@dataclass(frozen=True, slots=True)
class RoyalRules:
    min_players: int
    max_players: int
    starting_cash: Money
    chip: Money
    casino_price: Money
    minimum_stake: Money
    cashbox_start: Money
    cashbox_limit: Money
    minimum_bid: Money
    bank_price: Money
    set_size: int
    maximum_stake: Money | None = None
    jokers_for: Literal["both", "bettor"] = "both"


@dataclass(frozen=True, eq=False)
class BoardSpec:
    name: Text
    currency: str
    rules: RoyalRules
    colours: Mapping[str, str]
    bets: Mapping[Game, Lines]
    jokers: Mapping[Joker, int]
    field_types: Mapping[str, FieldType]
    track: tuple[Field, ...]

    @cached_property
    def casinos(self) -> tuple[Casino, ...]:
        return tuple(field.what for field in self.track if isinstance(field.what, Casino))

    @cached_property
    def families(self) -> tuple[frozenset[Casino], ...]:
        """The casinos of each colour and of each symbol, where there are enough for a set."""
        by_colour = [frozenset(c for c in self.casinos if c.colour == colour) for colour in self.colours]
        by_symbol = [frozenset(c for c in self.casinos if c.game is game) for game in Game]
        return tuple(family for family in by_colour + by_symbol if len(family) >= self.rules.set_size)

    def holds_set(self, casinos: frozenset[Casino]) -> bool:
        """Rule 24."""
        size = self.rules.set_size
        return len(casinos) >= size and _holds_set(casinos, self.families, size)

    def in_sets(self, casinos: Iterable[Casino]) -> frozenset[Casino]:
        """Those of `casinos` that are part of a set."""
        held = (family.intersection(casinos) for family in self.families)
        return frozenset().union(*(part for part in held if len(part) >= self.rules.set_size))

    def set_breakers(self, casinos: frozenset[Casino]) -> list[Casino]:
        """The casinos whose loss alone would leave their owner without a set."""
        return [casino for casino in sorted(self.in_sets(casinos)) if not self.holds_set(casinos - {casino})]


@lru_cache(maxsize=4096)
def _holds_set(casinos: frozenset[Casino], families: tuple[frozenset[Casino], ...], size: int) -> bool:
    """Remembered, as every turn asks."""
    return any(len(casinos & family) >= size for family in families)
