"""The guest book's two files. Opening it reads only the book; the ledger is the one that grows."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.storage.guest_book.people import BestBet, Book, Mark, Person
from game.storage.home import home
from game.storage.store import JsonStore, UnusableFile

_MOST_RECENT = 50


@dataclass
class Ledger:
    counted: list[str] = field(default_factory=list)
    seen: dict[str, int] = field(default_factory=dict)  # the saves that have been read, and their sizes then


class _BookStore(JsonStore[Book]):
    def empty(self) -> Book:
        return Book()

    def parse(self, content: dict[str, Any]) -> Book:
        return Book({key: _person(page) for key, page in content["people"].items()}, content["recent"])


class _LedgerStore(JsonStore[Ledger]):
    def empty(self) -> Ledger:
        return Ledger()

    def parse(self, content: dict[str, Any]) -> Ledger:
        return Ledger(**content)


class BookFiles:
    def __init__(self) -> None:
        self.folder: Path = home() / "guest-book"
        self.book = _BookStore(self.folder / "book.json")
        self.ledger = _LedgerStore(self.folder / "ledger.json")

    def check_pair(self) -> None:
        """Without its book, a ledger is emptied, so that the saves are counted again.

        A book that has lost its ledger would count them twice, and raises `UnusableFile`.
        """
        if self.ledger.exists and not self.book.exists:
            with self.ledger.changing() as ledger:
                ledger.counted, ledger.seen = [], {}
            with self.book.changing():
                pass
        elif not self.ledger.exists:
            book = self.book.read()
            marked = {mark.game for person in book.people.values() for mark in person.marks}
            most = max((person.games for person in book.people.values()), default=0)
            if most > len(book.recent) or not marked <= set(book.recent):
                raise UnusableFile(self.ledger.path, "damaged")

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


def _person(page: dict[str, Any]) -> Person:
    person = Person(**page)
    person.best_bet = page["best_bet"] and BestBet(*page["best_bet"])
    person.marks = [Mark(*mark) for mark in page["marks"]]
    return person
