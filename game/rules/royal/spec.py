"""Everything that a board file says: the track, the bet card, the jokers and the amounts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from game.rules.anchor.cloth import AnchorRules, Cloth, Square
from game.rules.declaring import Money, Presentation, Text, about
from game.rules.royal.picks import Lines, win_chance
from game.rules.royal.pieces import Casino, Decks, Effect, Field, FieldType, Joker, When, reachable
from game.rules.royal.throws import ONE_DIE, TWO_DICE, Dice, Die, Game
from game.rules.spelling import keyword

FEWEST_FIELDS, MOST_FIELDS = 8, 80


@dataclass(frozen=True, slots=True)
class RoyalRules:
    min_players: int = field(metadata=about("The fewest players."))
    max_players: int = field(metadata=about("The most players."))
    starting_cash: Money = field(metadata=about("What each player begins with."))
    chip: Money = field(metadata=about("Every amount is a multiple of it."))
    casino_price: Money = field(metadata=about("What a casino costs."))
    minimum_stake: Money = field(metadata=about("The smallest stake."))
    cashbox_start: Money = field(metadata=about("The cashbox at first, and after each win."))
    cashbox_limit: Money = field(metadata=about("What does not fit goes to the bank."))
    minimum_bid: Money = field(metadata=about("The lowest bid in an auction."))
    bank_price: Money = field(metadata=about("What the bank pays for a casino that nobody bid for."))
    set_size: int = field(metadata=about("This many casinos of one colour, or of one game, are a set."))
    maximum_stake: Money | None = field(default=None, metadata=about("The largest stake, or none."))
    jokers_for: Literal["both", "bettor"] = field(
        default="both", metadata=about("Who may play jokers: both sides of a bet, or only the bettor.")
    )
    dealt: Annotated[int, range(MOST_FIELDS)] = field(
        default=0, metadata=about("Casinos dealt to each player at the start, and paid for.")
    )
    dice: Annotated[int, range(1, 3)] = field(default=2, metadata=about("How many dice move a token."))
    lap_card: bool = field(
        default=True, metadata=about("Whether a red card is needed to begin the winner’s lap.")
    )
    lap_length: int | None = field(
        default=None, metadata=about("The spaces of the winner’s lap, or none for the whole track.")
    )
    rounds: int | None = field(default=None, metadata=about("The game is counted after this many rounds."))
    allowance: Money | None = field(
        default=None, metadata=about("A player without a casino begins each turn with at least this.")
    )
    cash_challenge: Money | None = field(
        default=None, metadata=about("What a player without a casino may stake in a challenge.")
    )
    fair_deal: bool = field(
        default=False, metadata=about("Whether the deal avoids pairs, and includes latecomers.")
    )
    trading: bool = field(default=False, metadata=about("Whether players may trade between turns."))
    rent: Money | None = field(
        default=None, metadata=about("What a visitor owes in place of a bet, for each casino of that colour.")
    )

    def stakes_for(self, cash: int) -> range:
        return range(self.minimum_stake, min(cash, self.maximum_stake or cash) + 1, self.chip)


@dataclass(frozen=True, eq=False)
class BoardSpec(Presentation):
    name: Text
    currency: str
    rules: RoyalRules
    colours: Mapping[str, str]
    bets: Mapping[Game, Lines]
    jokers: Mapping[Joker, int]
    field_types: Mapping[str, FieldType]
    track: tuple[Field, ...]
    when: When = field(default_factory=When)
    decks: Decks = field(default_factory=dict)
    squares: Mapping[str, Square] = field(default_factory=dict)

    @cached_property
    def cloth(self) -> Cloth:
        """Return the cloth for a round of Anker en Zon (rule 53)."""
        own = self.rules
        rules = AnchorRules(
            own.min_players, own.starting_cash, own.chip, own.minimum_stake, maximum_stake=own.maximum_stake
        )
        return Cloth(self.name, self.currency, rules, self.squares, look=self.look)

    @cached_property
    def throws(self) -> tuple[Dice, ...] | tuple[Die, ...]:
        """The throws that can move a token."""
        return TWO_DICE if self.rules.dice == 2 else ONE_DIE

    def rent_of(self, casino: Casino) -> int | None:
        """Return what a visitor owes for each of the owner's casinos of its colour. With None they bet."""
        return self.track[casino.field].rent_under(self.rules.rent)

    def rent_due(self, casino: Casino, held: Iterable[Casino]) -> int:
        """Return what a visitor owes an owner who has `held`, or 0 where they bet (rule 60)."""
        rent = self.rent_of(casino)
        return rent * sum(one.colour == casino.colour for one in held) if rent else 0

    @cached_property
    def rented(self) -> frozenset[Casino]:
        """The casinos at which a visitor pays rent."""
        return frozenset(filter(self.rent_of, self.casinos))

    def price_of(self, casino: Casino) -> int:
        price = self.track[casino.field].price
        return self.rules.casino_price if price is None else price

    @property
    def cost_of_deal(self) -> int:
        """The most that a player can have to pay for dealt casinos (rule 36)."""
        return sum(sorted(map(self.price_of, self.casinos), reverse=True)[: self.rules.dealt])

    def has_effect(self, kind: type[Effect]) -> bool:
        """Whether a game can meet such an effect, on the track or beside it."""
        does = [effect for place in self.track for effect in place.does]
        met = reachable([*does, *self.when.passing_start, *self.when.doubles], self.decks)
        return any(isinstance(effect, kind) for effect in met)

    @cached_property
    def fields_by_name(self) -> dict[str, list[int]]:
        """Where each casino and each field type lies, by its name as a keyword."""
        found: dict[str, list[int]] = {}
        for number, place in enumerate(self.track):
            found.setdefault(keyword(place.what.name), []).append(number)
        return found

    @cached_property
    def casinos(self) -> tuple[Casino, ...]:
        return tuple(place.what for place in self.track if isinstance(place.what, Casino))

    @cached_property
    def families(self) -> tuple[frozenset[Casino], ...]:
        """The casinos of each colour and of each symbol, where there are enough for a set."""
        by_colour = [frozenset(c for c in self.casinos if c.colour == colour) for colour in self.colours]
        by_symbol = [frozenset(c for c in self.casinos if c.game is game) for game in Game]
        return tuple(family for family in by_colour + by_symbol if len(family) >= self.rules.set_size)

    @property
    def lap_start(self) -> int:
        """The field on which the runner is placed (rule 37)."""
        return len(self.track) - (self.rules.lap_length or len(self.track))

    def best_chance(self, game: Game, odds: int) -> float:
        """The chance of the likeliest pick on a line of the bet card."""
        return max(map(win_chance, self.bets[game][odds]))

    def holds_set(self, casinos: frozenset[Casino]) -> bool:
        """Rule 24."""
        size = self.rules.set_size
        return len(casinos) >= size and _holds_set(casinos, self.families, size)

    def in_sets(self, casinos: Iterable[Casino]) -> frozenset[Casino]:
        """Return those of `casinos` that are part of a set."""
        held = (family.intersection(casinos) for family in self.families)
        return frozenset().union(*(part for part in held if len(part) >= self.rules.set_size))

    def set_breakers(self, casinos: frozenset[Casino]) -> list[Casino]:
        """The casinos whose loss alone would leave their owner without a set."""
        return [casino for casino in sorted(self.in_sets(casinos)) if not self.holds_set(casinos - {casino})]


@lru_cache(maxsize=4096)
def _holds_set(casinos: frozenset[Casino], families: tuple[frozenset[Casino], ...], size: int) -> bool:
    """Cached, because every turn checks for a set."""
    return any(len(casinos & family) >= size for family in families)
