"""The things on the table: casinos, jokers, fields, and who can hold money."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import Any, ClassVar, Literal, NamedTuple

from game.rules.declaring import Picture, Text, about
from game.rules.model import Detail, Step
from game.rules.royal.throws import Game


class Casino(NamedTuple):
    """A tuple, so that casinos sort in track order."""

    field: int
    name: str
    colour: str
    game: Game

    def __str__(self) -> str:
        return self.name


class Joker(StrEnum):
    DICE = "dice"
    CARDS = "cards"
    ROULETTE = "roulette"
    DICE_CARDS = "dice+cards"
    DICE_ROULETTE = "dice+roulette"
    CARDS_ROULETTE = "cards+roulette"
    ALL = "dice+cards+roulette"
    BLANK = "blank"

    def serves(self, game: Game) -> bool:
        return game in self

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(filter(self.serves, Game))


def read_joker(text: str) -> Joker | None:
    """A kind of joker, with its games in any order."""
    parts = sorted(re.split(r"\s*\+\s*", text.strip().lower()))
    return next((joker for joker in Joker if sorted(joker.split("+")) == parts), None)


def without(jokers: tuple[Joker, ...], joker: Joker) -> tuple[Joker, ...]:
    """`jokers` less one `joker`. If there are several of that kind, the oldest is removed."""
    index = jokers.index(joker)
    return jokers[:index] + jokers[index + 1 :]


class House(Enum):
    BANK = "bank"
    CASHBOX = "cashbox"


Party = int | House
"""Who pays or is paid: a seat, the bank or the cashbox."""


class Effect(Step[Any]):
    """Something that a field type does: a step for the player whose turn it is.

    An effect is a frozen dataclass with a `keyword`, and defining it is enough for board files to use it.
    Its fields are its options, and its docstring is its description in the schema. See effects.py.
    """

    __slots__ = ()
    by_keyword: ClassVar[dict[str, type["Effect"]]] = {}

    keyword: ClassVar[str]
    is_closing: ClassVar[bool] = False  # such an effect must be the last of its list (rule 45)
    one_of: ClassVar[tuple[str, ...]] = ()  # options of which exactly one is given

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "keyword" not in vars(cls):
            return
        known = Effect.by_keyword.get(cls.keyword, cls)
        # A dataclass with slots is defined twice under one name, and the second is the real one.
        if (known.__module__, known.__name__) != (cls.__module__, cls.__name__):
            raise TypeError(f"{known.__name__} already has the keyword {cls.keyword!r}")
        Effect.by_keyword[cls.keyword] = cls

    @property
    def icon(self) -> str:
        """The built-in icon of a field that names none and begins with this effect."""
        return "star"

    @property
    def topic(self) -> str:
        """The key of the rulebook topic that explains this effect."""
        return "fields"

    @property
    def help(self) -> Detail:
        """The variant of the catalogue entry `effect.<keyword>`, and its facts beyond the options."""
        return Detail()

    def worth(self, state: Any, seat: int, area: Game) -> float:
        """Roughly how much money `seat` gains by this effect, for computer players who choose a field."""
        return 0

    def run(self, state: Any) -> None:
        self.affect(state, state.turn)

    def affect(self, state: Any, seat: int) -> None:
        raise NotImplementedError

    def bets_needed(self, area: Game, casinos: Iterable[Casino]) -> Sequence[tuple[Game, int | None]]:
        """The games and odds that the bet card must have for this effect to be playable. None is any."""
        return []

    def fault(self, board: Any) -> Detail | None:
        """Why it cannot be played on this board: a key under `problem` in the catalogue, and its facts."""
        return None

    def leads_to(self, decks: "Decks") -> Iterable["Effect"]:
        """The effects of its options or cards."""
        return ()


def reachable(effects: Iterable[Effect], decks: "Decks") -> Iterator[Effect]:
    """With all that they lead to, however deep."""
    for effect in effects:
        yield effect
        yield from reachable(effect.leads_to(decks), {} if effect.keyword == "event" else decks)


Effects = tuple[Effect, ...]


@dataclass(frozen=True, eq=False)
class EventCard:
    text: Text = field(metadata=about("What the card says."))
    does: Effects = field(default=(), metadata=about("Its effects, in order."))
    copies: int = field(default=1, metadata=about("How many of it are in the deck."))
    picture: Picture | None = field(default=None, metadata=about("A picture on the card."))


Decks = Mapping[str, tuple[EventCard, ...]]


@dataclass(frozen=True, slots=True)
class When:
    """Rules 54 and 55."""

    passing_start: Effects = field(default=(), metadata=about("For reaching or passing the first space."))
    doubles: Effects = field(default=(), metadata=about("After a throw of two like dice."))


@dataclass(frozen=True, slots=True)
class FieldType:
    name: str
    does: tuple[Effect, ...]
    label: Text | None = None
    icon: str | None = None
    help: Text | None = None
    text: Text | None = None  # shown on landing, as is the picture
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class Field:
    area: int
    game: Game
    what: Casino | FieldType
    # The rest, but for the area's label, is a casino's.
    names: Text | None = None
    price: int | None = None
    own_effects: Effects = ()
    own_text: Text | None = None
    own_picture: str | None = None
    rent: int | Literal["none"] | None = None
    area_label: Text | None = None

    def rent_under(self, usual: int | None) -> int | None:
        return None if self.rent == "none" else self.rent or usual

    @property
    def does(self) -> Effects:
        return self.own_effects if isinstance(self.what, Casino) else self.what.does

    @property
    def text(self) -> Text | None:
        return self.own_text if isinstance(self.what, Casino) else self.what.text

    @property
    def picture(self) -> str | None:
        return self.own_picture if isinstance(self.what, Casino) else self.what.picture
