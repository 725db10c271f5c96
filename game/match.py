"""A game being played: the seats, the seed, the record and the position it has reached."""

import secrets
from dataclasses import replace
from hashlib import blake2b

from game.files.records import Record
from game.rules.model import Event, Move, State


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
        self.opening = list(self.state.events)
        self.throws = 0
        for move in record.moves:
            self.play(move)

    def play(self, move: Move) -> list[Event]:
        """Raises `IllegalMove`, and then changes nothing."""
        question = self.state.question
        events = self.state.apply(move)
        self.throws += bool(question and question.by_chance)
        self.record.moves.append(move)
        self.history.append(events)
        return events

    def throw(self) -> list[Event]:
        """Let chance make the move that is due."""
        question = self.state.question
        if question is None or not question.by_chance:
            raise ValueError("no throw is due")
        outcomes = question.choices
        return self.play(outcomes[throw(self.seed, self.throws, len(outcomes))])

    @property
    def events(self) -> list[Event]:
        """All that has happened so far."""
        return self.opening + [event for events in self.history for event in events]
