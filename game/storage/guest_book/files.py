"""The guest book's two files. Opening it reads only the book; the ledger is the one that grows."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from zlib import crc32

from game.storage.guarded import GuardedFile
from game.storage.guest_book.people import BestBet, Book, Mark, Person
from game.storage.home import home

_FORMAT = 1
_MOST_RECENT = 50


@dataclass
class Ledger:
    counted: list[str] = field(default_factory=list)
    seen: dict[str, int] = field(default_factory=dict)  # the saves that have been read, and their sizes then


class BookFiles:
    def __init__(self) -> None:
        self.folder: Path = home() / "guest-book"
        self.book = GuardedFile(self.folder / "book.json", _FORMAT, Book, _book, _with_checksum)
        self.ledger = GuardedFile(self.folder / "ledger.json", _FORMAT, Ledger, _ledger, _with_checksum)

    def counted(self, book: Book) -> set[str]:
        return {*book.recent, *self.ledger.read().counted}

    def make_room(self, book: Book) -> None:
        """To be called on a book that is being changed, before games are added to it.

        A game is counted by one write to the book. It moves to the ledger later, and a kill can only leave
        it in both.
        """
        if len(book.recent) >= _MOST_RECENT:
            with self.ledger.changing() as ledger:
                ledger.counted = list(dict.fromkeys(ledger.counted + book.recent))
            book.recent = []

    def set_aside(self) -> None:
        """Both, so that the saves are counted again. Raises OSError."""
        self.ledger.set_aside()
        self.book.set_aside()


def _checksum(content: object) -> int:
    return crc32(json.dumps(content).encode())


def _with_checksum(whole: Book | Ledger) -> dict[str, Any]:
    """So that one digit turned into another does not pass for sound."""
    content = asdict(whole)
    return {"checksum": _checksum(content), "content": content}


def _checked(data: dict[str, Any]) -> Any:
    if data["checksum"] != _checksum(data["content"]):
        raise ValueError("wrong checksum")
    return data["content"]


def _book(data: dict[str, Any]) -> Book:
    book = Book(**_checked(data))
    book.people = {key: _person(page) for key, page in data["content"]["people"].items()}
    return book


def _person(page: dict[str, Any]) -> Person:
    person = Person(**page)
    person.best_bet = page["best_bet"] and BestBet(*page["best_bet"])
    person.marks = [Mark(*mark) for mark in page["marks"]]
    return person


def _ledger(data: dict[str, Any]) -> Ledger:
    return Ledger(**_checked(data))
