"""The model that both games share: a position is plain data and a stack of steps still to take."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from game.rules.declaring import CastMember, Look, Text, facts_of, key_of

S = TypeVar("S", bound="State")

_TABLE_MOVE = re.compile(r"\s*(leave|join)\s+([0-9]{1,6})\s*", re.IGNORECASE)


class Detail(NamedTuple):
    """Which variant of a catalogue entry words a thing, and the facts it needs beyond the thing's fields."""

    variant: str = ""
    facts: Mapping[str, Any] = {}


class Move:
    """An answer to a question. `str(move)` is its record notation."""

    __slots__ = ()

    def __str__(self) -> str:
        """Return the move's notation: by default the class name in snake case, and then the fields: `Bid(50)`
        is `bid 50`.
        """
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


@dataclass(frozen=True, slots=True)
class SeatMove(Move):
    """A move that names a seat. Records count seats from 1."""

    seat: int

    def __str__(self) -> str:
        return f"{key_of(self)} {self.seat + 1}"


class TableMove(SeatMove):
    """A move that is made between turns and answers no question (rule 40)."""

    __slots__ = ()


class Leave(TableMove):
    __slots__ = ()


class Join(TableMove):
    __slots__ = ()


def read_table_move(notation: str) -> TableMove | None:
    found = _TABLE_MOVE.fullmatch(notation)
    return (Leave if found[1].lower() == "leave" else Join)(int(found[2]) - 1) if found else None


class Event:
    """Something that happened, for scenes to animate and the log to word.

    Nothing changes an event, so it is safe to hash. Frozen dataclasses take three times as long to make.
    """

    __slots__ = ()

    @property
    def begins_turn(self) -> int | None:
        """The seat whose turn or round it begins, if it does."""
        return None

    def advance(self, state: Any) -> None:
        """Make the change that this event reports, in the real position or in a copy that is shown."""


@dataclass(slots=True, unsafe_hash=True)
class GameOver(Event):
    winners: tuple[int, ...]

    def advance(self, state: State) -> None:
        state.winners = self.winners


@dataclass(slots=True, unsafe_hash=True)
class PlayerLeft(Event):
    seat: int

    def advance(self, state: State) -> None:
        state.vacate(self.seat)


@dataclass(slots=True, unsafe_hash=True)
class PlayerJoined(Event):
    seat: int
    cash: int

    def advance(self, state: State) -> None:
        state.admit(self.seat, self.cash)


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

    @property
    def is_forced(self) -> bool:
        """Whether it asks which one, and there is only one. The window answers that by itself."""
        return False

    @property
    def is_between_turns(self) -> bool:
        """Whether the table may make its moves while this is asked."""
        return False

    def check_interruption(self, state: S, move: TableMove) -> None:
        """Refuse a move of the table's that only one game has, unless it is legal."""
        raise IllegalMove("not_now")

    def interrupt(self, state: S, move: Move) -> None:
        """Carry out a legal move of the table's. This question has been taken off the stack."""
        raise NotImplementedError


class Chance(Question[S]):
    """A throw that is due for `seat`. Its `choices` are equally likely, so some may repeat."""

    __slots__ = ()
    by_chance = True


class State(ABC):
    """A position. Seats count from 0, clockwise."""

    __slots__ = ("away", "cash", "events", "last_round", "rounds", "steps", "turns", "winners")

    def __init__(
        self, cash: list[int], away: frozenset[int] = frozenset(), last_round: int | None = None
    ) -> None:
        self.cash = [0 if seat in away else own for seat, own in enumerate(cash)]
        self.away = away
        self.rounds = 0  # that are over
        self.last_round = last_round  # after which the game is counted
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
        question: Any = self.steps[-1]
        if not self.is_table_move(move):
            question.check(move)
            return self.apply_legal(move)
        self.check_table_move(move)
        self.events = []
        self.steps.pop()
        question.interrupt(self, move)
        self.run()
        return self.events

    def is_table_move(self, move: Move) -> bool:
        """Whether it is a table move. `stop` is one, unless the question offers it (rule 35)."""
        if move is Word.STOP:
            return self.question is None or move not in self.question.choices
        return isinstance(move, TableMove)

    def check_table_move(self, move: Move) -> None:
        """Raise `IllegalMove` unless the table may make this move now (rules 40, 42 and 43)."""
        if self.question is None or not self.question.is_between_turns:
            raise IllegalMove("not_between_turns", text=str(move))
        if isinstance(move, Leave):
            self.check_is_in(move.seat)
            if len(self.still_in) <= 2:
                raise IllegalMove("two_must_stay")
        elif isinstance(move, Join):
            self._check_seat(move.seat)
            if move.seat in self.still_in:
                raise IllegalMove("already_in", number=move.seat + 1)
        elif isinstance(move, TableMove):
            self.question.check_interruption(self, move)

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.cash):
            raise IllegalMove("no_such_seat", number=seat + 1, seats=len(self.cash))

    def check_is_in(self, seat: int) -> None:
        self._check_seat(seat)
        if seat not in self.still_in:
            raise IllegalMove("not_in", number=seat + 1)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(len(self.cash)) if seat not in self.away]

    @property
    def table_rounds(self) -> int:
        """How often everybody has had their turn. The table calls its last round in these."""
        return self.rounds

    @property
    def is_round_begun(self) -> bool:
        """Whether some have had their turn in this round and others not."""
        return False

    @property
    def is_playing_out(self) -> bool:
        """Whether something is under way that the last round does not cut short."""
        return False

    def rounds_after(self, table_rounds: int) -> int:
        """What `rounds` will be when `table_rounds` has come to this number."""
        return table_rounds

    def vacate(self, seat: int) -> None:
        self.away |= {seat}
        self.cash[seat] = 0

    def admit(self, seat: int, cash: int) -> None:
        self.away -= {seat}
        self.cash[seat] = cash

    def merit(self, seat: int) -> tuple[int, ...]:
        """What decides when the game is counted, the most important first (rule 38)."""
        raise NotImplementedError

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game were counted now."""
        best = max(map(self.merit, self.still_in))
        return tuple(seat for seat in self.still_in if self.merit(seat) == best)

    def apply_legal(self, move: Move) -> list[Event]:
        """`apply` without the check, for a move that was taken from the question's own `choices`."""
        self.events, steps = [], self.steps
        steps.pop().answer(self, move)  # type: ignore[attr-defined]
        while steps and not steps[-1].waits:  # `run`, without the cost of a call on every move
            steps.pop().run(self)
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
        """Everybody else who is not away, clockwise from the left neighbour."""
        others = (*range(seat + 1, len(self.cash)), *range(seat))
        return tuple(other for other in others if other not in self.away) if self.away else others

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
        if table_move := read_table_move(notation):
            return table_move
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
    @property
    def about(self) -> Text | None: ...
    @property
    def look(self) -> Look: ...
    @property
    def dedication(self) -> Text | None: ...
    @property
    def from_(self) -> Text | None: ...
    @property
    def people(self) -> tuple[CastMember, ...]: ...

    def start(self, players: int, setup: Any = None, late: frozenset[int] = frozenset()) -> State:
        """The opening position, or the one that the game's own `Setup` describes. `late` seats are away."""


class Rules(Protocol):
    @property
    def min_players(self) -> int: ...
    @property
    def max_players(self) -> int | None: ...
    @property
    def starting_cash(self) -> int: ...
    @property
    def chip(self) -> int: ...
    @property
    def rounds(self) -> int | None: ...


def check_amount(amount: int, legal: range, what: str) -> None:
    """Refuse a stake or a bid outside its range, and say which way it is wrong."""
    if amount in legal:
        return
    if amount < legal.start:
        raise IllegalMove(f"{what}_too_low", least=legal.start)
    if amount > legal[-1]:
        raise IllegalMove(f"{what}_too_high", most=legal[-1])
    raise IllegalMove("not_whole_chips", chip=legal.step)


def within(legal: range, amount: int) -> int:
    """Round `amount` down to a legal one, or up to the least."""
    return max(legal.start, min(legal[-1], amount - (amount - legal.start) % legal.step))
