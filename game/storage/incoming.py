"""A board that comes from elsewhere: is it new, here already, or another version of one that is here?"""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from game import progress
from game.formats.boards import board_data, board_text, new_id
from game.formats.bundles.bundle import Bundle, gather
from game.formats.bundles.links import outside_links
from game.formats.in_effect import PICTURE_KEYS, without_unused_parts
from game.formats.options import text_data
from game.formats.packages import board_in, is_package
from game.formats.pictures.addresses import crop_of, is_address, picture_bytes
from game.formats.pictures.sharing import check_new_picture
from game.formats.reading.problems import Place
from game.formats.writing.data import each_text
from game.rules.model import Board
from game.storage.library import BoardFile, install, numbered, own_boards, read_board_file
from game.storage.removed_boards import remove_board, restore

_COMMENT = re.compile(r"(?:^|\s)(# .*)", re.M)


class IncomingBoard:
    """A board that may be imported. A package must be sound; a loose board may have mistakes to mend.

    `outside` are the files that it names outside its own folder. They are taken only with `take_outside`.
    """

    def __init__(self, source: Path, take_outside: bool = False) -> None:
        """Read the board without writing anything. Raises `Refused`."""
        self.outside = [] if take_outside else outside_links(source)
        bundle = gather(source, None if take_outside or is_package(source) else source.parent)
        for name, data in bundle.others.items():
            check_new_picture(data, Place(name))
        self.file = read_board_file(source)
        if self.file.refused and is_package(source):
            raise self.file.refused
        self.bundle = bundle.saying(id=self.file.id)
        self._own = own_boards()
        self.same = next(filter(self._is, self._own), None)
        self.other_version = next((one for one in self._own if one.id == self.file.id), None)

    def keep(self) -> Path:
        """Import it: numbered if its name is taken, with a new id beside another version. Raises OSError."""
        bundle, title = self.bundle, numbered(self.file.title, {one.title for one in self._own})
        if self.file.board and title != self.file.title:
            number = title.removeprefix(self.file.title)
            bundle = bundle.saying(name=each_text(self._name, lambda name: name + number))
        return _install(bundle.saying(id=new_id()) if self.other_version else bundle)

    @property
    def _name(self) -> object:
        return text_data(self.file.board.name) if self.file.board else self.file.title

    def replace(self, old: BoardFile) -> Path:
        """Import it in place of `old`, which can be brought back. Raises OSError or `Refused`."""
        return _replace(old, self.bundle)

    def _is(self, one: BoardFile) -> bool:
        mine, theirs = one.board, self.file.board
        with suppress(OSError):
            if one.path.samefile(self.file.path):
                return True
            if not (mine and theirs):
                return not is_package(one.path) and one.path.read_bytes() == self.bundle.board
        has_its_name = re.fullmatch(rf"{re.escape(self.file.title)}( [0-9]+)?", one.title)
        return bool(
            has_its_name and mine and theirs and are_alike(mine, theirs) and self._comments_are_in(one)
        )

    def _comments_are_in(self, one: BoardFile) -> bool:
        mine, theirs = (_COMMENT.findall(board_text(board_in(file.path))) for file in (one, self.file))
        return {comment.strip() for comment in theirs} <= {comment.strip() for comment in mine}


def _install(bundle: Bundle) -> Path:
    progress.stop_if_cancelled()
    return install(bundle)


def _replace(old: BoardFile, bundle: Bundle) -> Path:
    removed = remove_board(old)
    try:
        return install(bundle)
    except OSError:
        restore(removed)
        raise


def unpacked(one: BoardFile) -> Path:
    """Return a board's file for editing. A package among the player's boards is replaced by its files."""
    return _replace(one, gather(one.path).saying(id=one.id)) if is_package(one.path) else one.path


def are_alike(one: Board, other: Board) -> bool:
    """Whether two boards play and look the same, apart from their names and how pictures are encoded."""
    first, second = (without_unused_parts(board_data(board), board) | {"name": ""} for board in (one, other))
    return _alike(first, second, "")


def pictures_alike(one: str, other: str) -> bool:
    return _alike(one, other, "picture")


def _alike(one: Any, other: Any, key: str) -> bool:
    if one == other:
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        pairs = ((one.get(name, {}), other.get(name, {}), name) for name in {**one, **other})
        return all(_alike(*pair) for pair in pairs)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(_alike(*pair, "") for pair in zip(one, other, strict=True))
    if key in PICTURE_KEYS and is_address(str(one)) and is_address(str(other)):
        from game.formats.pictures.photos import look_alike

        return crop_of(one) == crop_of(other) and look_alike(picture_bytes(one), picture_bytes(other))
    return False
