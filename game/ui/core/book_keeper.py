"""The window's copy of the guest book, and its changes to the one on disk."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from game import clock
from game.analysis.guest_book.counting import Award, FinishedGame, enter_review, finished_game, game_key
from game.analysis.guest_book.upkeep import catch_up, count_games, share_people
from game.analysis.review import Review
from game.people.person import People, Person
from game.play.match import Match
from game.progress import BackgroundTask
from game.storage.guest_book import Book, BookFiles
from game.storage.store import UnusableFile


class BookKeeper:
    """Nothing here raises for the disk. It sets `trouble`, and calls `warn` if the player should know now."""

    def __init__(self, warn: Callable[[str, OSError | None], None]) -> None:
        self.book = Book()
        self.trouble = ""  # damaged, newer, failing, or restored from the backup
        self.failure: OSError | None = None
        self.files = BookFiles()
        self._warn = warn
        self._unwritten: list[FinishedGame] = []  # on a full disk they may have no save either
        self._steps: Iterator[None] | None = catch_up(self.files)
        self._task: BackgroundTask[bool] | None = None

    def people(self) -> People:
        """Return everybody as they are now, as the tour or another window may have renamed somebody."""
        with suppress(UnusableFile, OSError):  # `read` tells of that
            return self.files.book.people.read()
        return self.book.people

    def bearer_of(self, name: str) -> Person | None:
        """Return who has this name in the book or on a tour. Ask before renaming, which would merge them."""
        ids = share_people(self.files)
        person = self.people().named(name)
        return person if person and person.id in ids else None

    def note_rename(self) -> None:
        share_people(self.files)
        self.read()

    @property
    def is_catching_up(self) -> bool:
        return self._steps is not None

    @contextmanager
    def _minding_trouble(self, is_asked_for: bool) -> Iterator[None]:
        before = self.trouble
        try:
            yield
        except UnusableFile as unusable:
            self.trouble = unusable.cause
        except OSError as error:
            self.trouble, self.failure = "failing", error
        else:
            return
        if is_asked_for or self.trouble == "damaged" != before:
            self._warn(self.trouble, self.failure)

    def read(self) -> None:
        with self._minding_trouble(is_asked_for=False):
            self.book = self.files.book.read()
            for store in (self.files.book, self.files.ledger, self.files.book.people):
                if store.was_restored:
                    store.mend()
                    self._tell_of_backup()

    def _tell_of_backup(self) -> None:
        if self.trouble != "restored":
            self.trouble = "restored"
            self._warn(self.trouble, self.failure)

    def reopen(self) -> None:
        """Read the book again, and retry what could not be written."""
        self.trouble = ""
        self.read()
        self._write_games()
        self._steps = self._steps or catch_up(self.files)

    def work(self) -> bool:
        """Keep a thread catching up with the saves. Returns whether the book may have changed."""
        if self._steps is None:
            return False
        if self._task is None:
            self.read()  # before the thread can mend a damaged file unnoticed
            self._task = BackgroundTask(partial(_step, self._steps))
        task, steps = self._task, self._steps
        self._task = self._steps = None  # which is how an error leaves them
        with self._minding_trouble(is_asked_for=False):
            goes_on = task.result()
            if goes_on is None:
                self._task, self._steps = task, steps
                return False
            self._steps = steps if goes_on else None
        self.read()
        return True

    def count(self, match: Match, save: Path | None) -> list[Award] | None:
        """Returns the new stickers, or None if the game has not been counted now."""
        finished = finished_game(match, clock.now(), save.name if save else "")
        if finished is None:
            return None
        self._unwritten.append(finished)
        self.trouble = ""
        self.read()
        return self._write_games().get(finished.game)

    def _write_games(self) -> dict[str, list[Award]]:
        awards = {}
        if self._unwritten:
            with self._minding_trouble(is_asked_for=True):
                awards, self._unwritten = count_games(self.files, self._unwritten), []
            self.read()
        return awards

    def add_review(self, review: Review) -> list[Award]:
        """Enter the review of a game that has just been counted. Returns the new stickers."""
        awards: list[Award] = []
        game = game_key(review.match.record)
        is_written = self.change(lambda book: awards.extend(enter_review(book, game, review.seats)))
        return awards if is_written else []

    def change(self, edit: Callable[[Book], object]) -> bool:
        """Change the book or its people. Returns whether that has reached the disk."""
        with self._minding_trouble(is_asked_for=True):
            with self.files.book.changing() as book:
                edit(book)
            self.book = book
            return True
        return False

    def begin_anew(self) -> None:
        """A damaged book is set aside, and the saves are counted again."""
        with self._minding_trouble(is_asked_for=True):
            self.files.set_aside()
            self._steps = self._task = None
            self.reopen()


def _step(steps: Iterator[None]) -> bool:
    """Take the next step. Returns whether there was one."""
    return next(steps, False) is None
