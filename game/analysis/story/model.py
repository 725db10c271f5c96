"""The parts of a story that both games share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from game.play.match import Match
from game.rules.model import Event


class Moment(NamedTuple):
    """`move` is the number of moves that have been played once it has happened."""

    move: int
    seat: int
    event: Event


class Highlight(NamedTuple):
    """A moment as a chart shows it. `kind` names it in the catalogue; `turn` counts from 1."""

    kind: str
    turn: int
    moment: Moment
    amount: int = 0
    field: int | None = None  # where on the ring it happened


@dataclass
class Course:
    """`curves[what][turn][seat]` is what a seat held after that turn; turn 0 is the start."""

    curves: dict[str, list[tuple[int, ...]]]
    highlights: list[Highlight] = field(default_factory=list)

    def note(self, **held: list[int]) -> None:
        for what, amounts in held.items():
            self.curves[what].append(tuple(amounts))

    def add_biggest(self, candidates: list[Highlight]) -> None:
        """Of equal amounts, the first."""
        if candidates:
            self.highlights.append(max(candidates, key=lambda one: one.amount))
            # Within a move, an ending comes after what led to it.
            self.highlights.sort(key=lambda one: (one.moment.move, one.kind in ("out", "win")))


@dataclass
class BetTotals:
    """What some bets brought, and what they would bring on average."""

    bets: int = 0
    won: int = 0
    expected: Fraction = Fraction(0)

    def add(self, won: int, expected: Fraction) -> None:
        self.bets += 1
        self.won += won
        self.expected += expected

    def annul(self, won: int) -> None:
        """Playing a joker is a choice, not luck: what it saves is moved into the expectation."""
        self.bets -= 1
        self.won -= won
        self.expected -= won

    @property
    def luck(self) -> Fraction:
        return self.won - self.expected


@dataclass
class Luck:
    """Bets for money are counted in money, and those without a stake in wins."""

    staked: BetTotals = field(default_factory=BetTotals)
    unstaked: BetTotals = field(default_factory=BetTotals)


def followed(match: Match) -> Iterator[tuple[int, Event, Any]]:
    """As `numbered`, with the position as each event leaves it."""
    state = match.record.start()
    for move, event in numbered(match):
        if move:
            event.advance(state)
        yield move, event, state


def numbered(match: Match) -> Iterator[tuple[int, Event]]:
    """Every event, with the number of moves that it took."""
    for move, events in enumerate([match.opening, *match.history]):
        for event in events:
            yield move, event
