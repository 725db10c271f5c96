"""A board that comes from elsewhere: is it new, here already, or another version of one that is here?"""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.formats.bundles.bundle import Bundle, gather
from game.formats.packages import is_package
from game.formats.reading.problems import Refused
from game.storage.library import BoardFile, install, numbered, own_boards, read_board_file
from game.storage.removed_boards import remove_board, restore

_ENDING = re.compile(rb"\.(png|jpe?g|webp|svg)", re.I)  # shrinking can change a picture's format


class IncomingBoard:
    """Making one writes nothing. A package must be sound; a loose board with mistakes can be mended here."""

    def __init__(self, source: Path) -> None:
        """Raises `Refused`."""
        self.file = read_board_file(source)
        if self.file.refused and is_package(source):
            raise self.file.refused
        self.bundle = gather(source)
        self._own = own_boards()

    @cached_property
    def same(self) -> BoardFile | None:
        """The player's board that this one is."""
        return next(filter(self._is, self._own), None)

    @property
    def namesake(self) -> BoardFile | None:
        return next((one for one in self._own if one.title == self.file.title), None)

    def keep(self) -> Path:
        """Beside a namesake, it gets a number. Raises OSError."""
        title = numbered(self.file.title, {one.title for one in self._own})
        is_renamed = self.file.board and title != self.file.title
        return install(self.bundle.called(title) if is_renamed else self.bundle)

    def replace(self, old: BoardFile) -> Path:
        """The old one can be brought back. Raises OSError or `Refused`."""
        removed = remove_board(old)
        try:
            return install(self.bundle)
        except OSError:
            restore(removed)
            raise

    def _is(self, one: BoardFile) -> bool:
        with suppress(Refused, OSError):
            if one.path.samefile(self.file.path):
                return True
            if one.title == self.file.title or self._has_my_text(one.path):
                return self._matches(one.path, None)
            if re.fullmatch(rf"{re.escape(self.file.title)} [0-9]+", one.title):
                return self._matches(one.path, one.title)
        return False

    def _has_my_text(self, path: Path) -> bool:
        return path.stat().st_size == len(self.bundle.board) and path.read_bytes() == self.bundle.board

    def _matches(self, path: Path, title: str | None) -> bool:
        def called(bundle: Bundle) -> Bundle:
            return bundle.called(title) if title else bundle

        mine, theirs = gather(path), called(self.bundle)
        if mine == theirs or _ENDING.sub(b"", mine.board) != _ENDING.sub(b"", theirs.board):
            return mine == theirs
        # A board that was sent comes back with its photos shrunk. Finding that out takes seconds.
        return gather(path, shrink=True) == called(gather(self.file.path, shrink=True))


def unpacked(one: BoardFile) -> Path:
    """A file to edit. A package that lies among the player's boards gives way to its content."""
    return IncomingBoard(one.path).replace(one) if is_package(one.path) else one.path
