"""A game being played: the seats, the seed, the record and the position it has reached."""

import random
import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from game.formats.records import Record
from game.people.person import GUESTS
from game.people.portrait import pictured
from game.rules.model import Event, IllegalMove, Move, Question, State
from game.rules.royal.steps.choices import is_secret


def throw(seed: int, number: int, outcomes: int) -> int:
    """Which of `outcomes` a game's `number`th throw gives.

    It depends on nothing else, so neither taking back a move nor reloading can change a throw.
    """
    digest = blake2b(b"%d %d" % (seed, number), digest_size=12).digest()
    return int.from_bytes(digest) % outcomes


class Match:
    """Plays moves on a position, draws those of chance, and keeps the record."""

    def __init__(self, record: Record) -> None:
        self.seed = secrets.randbits(63) if record.seed is None else record.seed
        self.record = replace(record, seed=self.seed, moves=[])
        self.state: State = record.start()
        self.history: list[list[Event]] = []
        self.asked: list[Question[Any]] = []  # before each move
        self.opening = list(self.state.events)
        self.throws = 0
        self.decisions: list[int] = []  # which of the moves were players', counted from 0
        self._before: list[State] = []  # the positions before the decisions that can be taken back
        for move in record.moves:
            self.play(move)

    def play(self, move: Move) -> list[Event]:
        """Raises `IllegalMove`, and then changes nothing."""
        if (question := self.state.question) is None:
            raise IllegalMove("game_over")
        is_answer = not self.state.is_table_move(move)
        before = self.state.clone() if is_answer and not question.by_chance else None
        events = self.state.apply(move)
        if before:
            earlier = self._before if self.taker_back == question.seat else ()
            self._before = [] if is_secret(question) else [*earlier, before]
            self.decisions.append(len(self.history))
        else:
            self._before = []
            self.throws += is_answer
        self.record.moves.append(move)
        self.history.append(events)
        self.asked.append(question)
        return events

    def due(self) -> Move:
        """The move that chance is about to make."""
        question = self.state.question
        if question is None or not question.by_chance:
            raise ValueError("no throw is due")
        outcomes = question.choices
        return outcomes[throw(self.seed, self.throws, len(outcomes))]

    def bots_rng(self) -> random.Random:
        """A computer player's random numbers for the next move, the same for all who have come this way."""
        return random.Random(blake2b(b"%d bots_rng %d" % (self.seed, len(self.history))).digest())

    def throw(self) -> list[Event]:
        return self.play(self.due())

    @property
    def taker_back(self) -> int | None:
        """Whose last decision can be taken back: no throw and no other player's move has followed it.

        A secret choice stands, as its verdict is known.
        """
        question = self._before[-1].question if self._before else None
        return question.seat if question else None

    def take_back(self) -> None:
        if not self._before:
            raise ValueError("nothing can be taken back")
        self.state = self._before.pop()
        del self.record.moves[-1], self.history[-1], self.asked[-1], self.decisions[-1]

    @property
    def events(self) -> list[Event]:
        """All that has happened so far."""
        return self.opening + [event for events in self.history for event in events]


def guests_of(record: Record) -> Sequence[int]:
    """Return each seat's guest. A seat's `token` chooses it, or the next free one if that is taken.

    The guest of a seat with a photo is `pictured`.
    """
    guests = _seated(tuple(seat if one.token is None else one.token for seat, one in enumerate(record.seats)))
    if not any(one.picture for one in record.seats):
        return guests
    return [pictured(guest, one.portrait) for guest, one in zip(guests, record.seats, strict=True)]


@lru_cache(maxsize=16)
def _seated(wishes: tuple[int, ...]) -> list[int]:
    guests: list[int] = []
    for wish in wishes:
        taken = guests[len(guests) - len(guests) % len(GUESTS) :]  # a larger table uses the cast again
        tried = ((wish + step) % len(GUESTS) for step in range(len(GUESTS)))
        guests.append(next(guest for guest in tried if guest not in taken))
    return guests
