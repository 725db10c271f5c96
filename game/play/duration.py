"""How long a game is to be, and the record that it begins with."""

import random
from dataclasses import dataclass, replace
from typing import Any

from game.formats.records import Evening, Record
from game.formats.seats import Seat
from game.play.changed_boards import with_rules
from game.play.match import guests_of
from game.rules.anchor.board import AnchorBoard, AnchorSetup
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard

KINDS = ("full", "quick", "clock")
MINUTES = (10, 15, 20, 30, 45, 60, 90, 120)
CIRCUITS = (1, 2, 3, 5, 10)

_DEALT = 2


@dataclass(frozen=True)
class Duration:
    """A quick game of Anker en Zon has so many `circuits`, and one by the clock so many `minutes`."""

    kind: str = "full"
    circuits: int = 3
    minutes: int = 30

    def applied(self, board: Board, players: int) -> Board:
        if self.kind != "quick":
            return board
        if isinstance(board, RoyalBoard):
            return _quick(board)
        assert isinstance(board, AnchorBoard)
        if board.rules.banker == "fixed":
            return with_rules(board, rounds=self.circuits * players)
        return with_rules(board, circuits=self.circuits, rounds=None)

    def __str__(self) -> str:
        return f"{self.kind} {self.circuits} {self.minutes}"


def duration_for(board: Board, remembered: str | None) -> Duration:
    """Anker en Zon without an end of its own would put most players out, so it is quick by default."""
    match (remembered or "").split():
        case [kind, circuits, minutes] if (
            kind in KINDS and circuits in map(str, CIRCUITS) and minutes in map(str, MINUTES)
        ):
            return Duration(kind, int(circuits), int(minutes))
    is_open = isinstance(board, AnchorBoard) and not (board.rules.circuits or board.rules.rounds)
    return Duration("quick" if is_open else "full")


def _quick(board: RoyalBoard) -> Board:
    """Return the board for a quick game. It deals as many casinos as it can, but never a whole set."""
    rules, dearest = board.rules, max(map(board.price_of, board.casinos))
    affordable = rules.starting_cash // dearest if dearest else _DEALT
    dealt = min(_DEALT, len(board.casinos) // rules.max_players, affordable, rules.set_size - 1)
    lap = min(len(board.track) // 2, rules.lap_length or len(board.track))
    return with_rules(board, dealt=max(dealt, rules.dealt), fair_deal=True, lap_card=False, lap_length=lap)


def new_game(board: Board, seats: tuple[Seat, ...], minutes: int | None) -> Record:
    """Return a new game's record.

    In Anker en Zon the first banker is drawn by lot, as the bank is an advantage.
    """
    setup: Any = AnchorSetup(random.randrange(len(seats))) if isinstance(board, AnchorBoard) else None
    return Record(board, seats, setup=setup, evening=Evening(minutes))


def rematch(record: Record, away: frozenset[int]) -> Record:
    """Return a new game for those who were there at the end, if they are enough."""
    stayed = [  # those who move up a seat keep their faces
        replace(seat, token=int(guest)) if away else seat
        for number, (seat, guest) in enumerate(zip(record.seats, guests_of(record), strict=True))
        if number not in away
    ]
    seats = stayed if len(stayed) >= record.board.rules.min_players else record.seats
    return new_game(record.board, tuple(replace(seat, late=False) for seat in seats), record.evening.minutes)
