"""A match that people are playing, saved after every change."""

from dataclasses import replace
from pathlib import Path

from game.formats.records import Record
from game.play.match import Match
from game.rules.model import Event, Move
from game.storage.saves.writing import Save


class Session:
    """It gets a save of its own, unless it was `resumed` from one."""

    def __init__(self, record: Record, resumed: Path | None = None) -> None:
        self.match = Match(record)
        self.save = Save(self.match.record, resumed)

    def play(self, move: Move) -> list[Event]:
        events = self.match.play(move)
        self.save.keep(self.match.record)
        return events

    @property
    def taker_back(self) -> int | None:
        """The person whose last decision can be taken back."""
        seat = self.match.taker_back
        return None if seat is None or self.match.record.seats[seat].bot else seat

    def take_back(self) -> None:
        self.match.take_back()
        self.save.keep(self.match.record)

    def set_level(self, seat: int, level: str | None) -> None:
        """Hand a seat to the computer, or with None to a person."""
        record = self.match.record
        record.seats = (
            *record.seats[:seat],
            replace(record.seats[seat], bot=level),
            *record.seats[seat + 1 :],
        )
        self.save.keep(record)

    def close(self) -> None:
        self.save.close()
