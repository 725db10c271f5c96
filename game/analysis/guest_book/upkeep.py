"""Bringing the book on disk up to date. All of it raises `UnusableFile` or OSError.

The saves are the source. What a kill or a full disk kept out of the book is found in them again.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from game.analysis.guest_book.counting import (
    Award,
    FinishedGame,
    enter_game,
    enter_review,
    finished_game,
    game_key,
)
from game.analysis.review import review
from game.play.match import Match
from game.storage.guest_book.files import BookFiles
from game.storage.guest_book.people import Book, Mark
from game.storage.saves.folder import find_save, saved_games
from game.storage.saves.ownership import NOBODY, own_seats_in
from game.storage.saves.recovery import open_save

_STEP_SECONDS = 0.3


def count_games(files: BookFiles, games: Sequence[FinishedGame]) -> dict[str, list[Award]]:
    """Returns the new stickers of each game that had not been counted."""
    awards = {}
    files.check_pair()
    with files.book.changing() as book:
        files.make_room(book)
        counted = files.counted(book)
        for one in games:
            if one.game not in counted and one.game not in awards:
                awards[one.game] = enter_game(book, one)
    return awards


def catch_up(files: BookFiles) -> Iterator[None]:
    """In short steps: first the saves that have changed, then the reviews that are lacking."""
    files.check_pair()
    unseen = _unseen_saves(files)
    while unseen:
        _count_saves(files, unseen)
        yield
    while marks := _to_review(files.book.read()):
        _review(files, marks)
        yield


def _unseen_saves(files: BookFiles) -> list[tuple[Path, int, float]]:
    """With their sizes and times, the oldest last."""
    seen, found = files.ledger.read().seen, []
    for path in saved_games():
        with suppress(FileNotFoundError):
            if (stat := path.stat()).st_size != seen.get(path.name) and own_seats_in(path) != NOBODY:
                found.append((path, stat.st_size, stat.st_mtime))
    return found


def _count_saves(files: BookFiles, unseen: list[tuple[Path, int, float]]) -> None:
    """Takes some off the list."""
    games, sizes, end = [], {}, perf_counter() + _STEP_SECONDS
    while unseen and perf_counter() < end:
        path, size, when = unseen.pop()
        if match := _match_in(path):
            sizes[path.name] = size
            if finished := finished_game(match, when, path.name):
                games.append(finished)
    if games or not files.book.exists:  # a ledger without a book would mean that the book is lost
        count_games(files, games)
    if sizes:
        with files.ledger.changing() as ledger:
            ledger.seen |= sizes


def _match_in(save: Path) -> Match | None:
    opened = open_save(save)
    return Match(opened.record) if opened.record and not opened.problem else None


def _to_review(book: Book) -> list[Mark]:
    """Those of the latest game that has none."""
    waiting = [mark for person in book.people.values() for mark in person.marks if mark.decisions is None]
    latest = max(waiting, key=lambda mark: mark.when, default=None)
    return [mark for mark in waiting if latest and mark.game == latest.game]


def _review(files: BookFiles, marks: list[Mark]) -> None:
    game, match, reviews = marks[0].game, _match_in(find_save(marks[0].save)), {}
    if match and game_key(match.record) == game:
        reviews = review(match, [mark.seat for mark in marks]).seats
    with files.book.changing() as book:
        enter_review(book, game, reviews)
