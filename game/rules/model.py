"""The model that both games share: a position is plain data and a stack of steps still to take."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from game.rules.naming import facts_of, key_of

S = TypeVar("S", bound="State")

Text = Mapping[str, str]
"""A board's own wording, by language; the key "" serves every language."""

# Plain ints to the rules; the names tell the file reader what to expect.
Money = Annotated[int, "money"]
Odds = Annotated[int, "odds"]


def about(description: str) -> dict[str, str]:
    """The `metadata` of a dataclass field that is a key in a board file. The schema shows it to editors."""
    return {"about": description}


class Detail(NamedTuple):
    """Which variant of a catalogue entry words a thing, and the facts it needs beyond the thing's fields."""

    variant: str = ""
    facts: Mapping[str, Any] = {}


class Move:
    """An answer to a question. `str(move)` is its record notation."""

    __slots__ = ()

    def __str__(self) -> str:
        """By default the class name in snake case, and then the fields: `Bid(50)` is `bid 50`."""
        return " ".join([key_of(self), *map(_notation, facts_of(self).values())]).strip()


def _notation(value: object) -> str:
    return " ".join(map(_notation, value)) if type(value) is tuple else str(value)


class Word(Move, StrEnum):
    """The moves that are a single word."""

    ROLL = "roll"
    ANNOUNCE = "announce"
    BUY = "buy"
    PASS = "pass"
    ACCEPT = "accept"
    COLLECT = "collect"
    THROW = "throw"
    STOP = "stop"

    def __str__(self) -> str:
        return self.value


class Event:
    """Something that happened, for scenes to animate and the log to word."""

    __slots__ = ()

    @property
    def begins_turn(self) -> int | None:
        """The seat whose turn or round it begins, if it does."""
        return None

    def advance(self, state: Any) -> None:
        """Make the change that this event reports, in the real position or in a copy that is shown."""


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    winners: tuple[int, ...]

    def advance(self, state: State) -> None:
        state.winners = self.winners


class IllegalMove(ValueError):
    """A refused move: `reason` names the rule and `facts` hold its figures."""

    def __init__(self, reason: str, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class Step(Generic[S]):
    """One piece of a rule. Steps that are not questions run as soon as they are on top."""

    __slots__ = ()
    waits: ClassVar[bool] = False

    def run(self, state: S) -> None:
        raise NotImplementedError


class Question(Step[S]):
    """A step that waits for a move, and knows which moves are legal."""

    __slots__ = ()
    waits = True
    by_chance: ClassVar[bool] = False
    pattern: ClassVar[str] = ""  # the notation of the moves that are not listed
    seat: int

    @property
    def topic(self) -> str:
        """The key of the rulebook topic that explains this question."""
        return "fields"

    @property
    def choices(self) -> Sequence[Move]:
        """The legal moves that can be listed. Bets, bids and stakes come as ranges beside them."""
        return ()

    def check(self, move: Move) -> None:
        if move not in self.choices:
            raise IllegalMove("not_now")

    def answer(self, state: S, move: Any) -> None:
        """Carry out a move that `check` has let through."""
        raise NotImplementedError


class Chance(Question[S]):
    """A throw that is due for `seat`. Its `choices` are equally likely, so some may repeat."""

    __slots__ = ()
    by_chance = True


class State(ABC):
    """A position. Seats count from 0, clockwise."""

    __slots__ = ("cash", "events", "steps", "turns", "winners")

    def __init__(self, cash: list[int]) -> None:
        self.cash = cash
        self.steps: list[Step[Any]] = []
        self.events: list[Event] = []
        self.turns = 0
        self.winners: tuple[int, ...] = ()

    @property
    def question(self) -> Question[Any] | None:
        """What is being asked, and of whom; None once the game is over."""
        return self.steps[-1] if self.steps else None  # type: ignore[return-value]

    def apply(self, move: Move) -> list[Event]:
        """Play a move and all that follows by itself. A refused move changes nothing."""
        if not self.steps:
            raise IllegalMove("game_over")
        self.steps[-1].check(move)  # type: ignore[attr-defined]
        return self.apply_legal(move)

    def apply_legal(self, move: Move) -> list[Event]:
        """`apply` without the check, for a move that was taken from the question's own `choices`."""
        self.events = []
        self.steps.pop().answer(self, move)  # type: ignore[attr-defined]
        self.run()
        return self.events

    def run(self) -> None:
        steps = self.steps
        while steps and not steps[-1].waits:
            steps.pop().run(self)

    def then(self, *steps: Step[Any]) -> None:
        """Do these next, in reading order, before whatever was waiting."""
        self.steps += steps[::-1]

    def emit(self, event: Event) -> None:
        """Make the event's change to this position, and report it."""
        event.advance(self)
        self.events.append(event)

    def end(self, winners: tuple[int, ...]) -> None:
        self.steps.clear()
        self.emit(GameOver(winners))

    def others(self, seat: int) -> tuple[int, ...]:
        """Everybody else, clockwise from the left neighbour."""
        return (*range(seat + 1, len(self.cash)), *range(seat))

    def clone(self) -> Self:
        """An independent copy. Steps and board are frozen, so only the lists are copied."""
        copy = object.__new__(type(self))
        for name in (*State.__slots__, *self.__slots__):
            value = getattr(self, name)
            setattr(copy, name, value[:] if type(value) is list else value)
        return copy

    def read(self, notation: str) -> Move:
        """The move that a line of a record stands for. It may be illegal: `apply` then says why."""
        question = self.question
        if question is None:
            return self.parse(notation)
        # Parsing comes first, as it is much quicker than writing out every choice.
        with suppress(IllegalMove):
            question.check(move := self.parse(notation))
            return move
        wanted = notation.casefold().split()
        for choice in question.choices:
            if str(choice).casefold().split() == wanted:
                return choice
        return self.parse(notation)

    @abstractmethod
    def parse(self, notation: str) -> Move:
        """One of the game's built-in moves, in any spelling that people use. Raises `IllegalMove`."""


class Board(Protocol):
    """What every game's board offers."""

    game: ClassVar[str]

    def __hash__(self) -> int: ...

    @property
    def name(self) -> Text: ...
    @property
    def currency(self) -> str: ...
    @property
    def rules(self) -> Rules: ...

    def start(self, players: int, setup: Any = None) -> State:
        """The opening position, or the one that the game's own `Setup` describes."""


class Rules(Protocol):
    @property
    def min_players(self) -> int: ...
    @property
    def max_players(self) -> int | None: ...
    @property
    def starting_cash(self) -> int: ...
    @property
    def chip(self) -> int: ...


def check_amount(amount: int, legal: range, what: str) -> None:
    """Refuse a stake or a bid outside its range, and say which way it is wrong."""
    if amount in legal:
        return
    if amount < legal.start:
        raise IllegalMove(f"{what}_too_low", least=legal.start)
    if amount > legal[-1]:
        raise IllegalMove(f"{what}_too_high", most=legal[-1])
    raise IllegalMove("not_whole_chips", chip=legal.step)
