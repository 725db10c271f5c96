"""Gathering a board's files, as they are, into one folder's worth. It is for copies that stay here."""

import posixpath
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from game import progress
from game.formats.boards import MOST_BYTES, MOST_EXTENDS
from game.formats.bundles.file_names import board_file_name, free_name, safe_name
from game.formats.bundles.links import Link, lies_outside, links_of, relinked
from game.formats.packages import board_in, exists, read_file
from game.formats.packages.archive import check_limits
from game.formats.packages.names import folded, joined
from game.formats.pictures.reading import MOST_PHOTO_BYTES
from game.formats.reading.decoding import decode
from game.formats.reading.problems import Place, Refused
from game.formats.writing.data import GONE
from game.formats.writing.rewriting import YamlText, with_entries

PARENTS = "extends"  # a folder of their own, where they do not pass for boards to choose from


@dataclass(frozen=True)
class Bundle:
    name: str
    board: bytes
    others: dict[str, bytes]  # by their paths from the board's folder

    @property
    def files(self) -> dict[str, bytes]:
        return {self.name: self.board, **self.others}

    @property
    def text(self) -> str:
        return decode(self.board, self.name)

    def saying(self, **entries: object) -> "Bundle":
        """Return the bundle with these top-level entries.

        A board that is not YAML stays as it is, to be mended.
        """
        with suppress(Refused):
            if (text := with_entries(self.text, entries)) != self.text:
                return replace(self, board=text.encode())
        return self


def gather(board: Path, within: Path | None = None) -> Bundle:
    """Of a board file or a package. Only links that would no longer lead to their file are rewritten.

    What is missing is left out, and so is what does not lie `within` that folder. Raises `Refused`.
    """
    path = board_in(board)
    gatherer = _Gatherer(within, Place(str(board)))
    name = gatherer.add_board(path, board_file_name(path))
    return Bundle(name, gatherer.files.pop(name), gatherer.files)


class _Gatherer:
    def __init__(self, within: Path | None, place: Place) -> None:
        self.within, self.place = within, place
        self.files: dict[str, bytes] = {}
        self._names: dict[Path, str] = {}

    def add_board(self, path: Path, name: str, depth: int = 0) -> str:
        data, folder = read_file(path, MOST_BYTES, Place(str(path))), posixpath.dirname(name)
        name = self._add(path, name, data)
        changed = {}
        for link in progress.each(sorted(links_of(data, path), key=lambda link: link.is_board)):
            new = self._new_link(link, folder, depth)
            if new != posixpath.normpath(_written(link)):
                changed[link.node.bare] = new
        if changed:
            text = YamlText(decode(data, str(path)))
            self.files[name] = text.saying(relinked(text.data, changed), keeps_comments=True).encode()
        return name

    def _new_link(self, link: Link, folder: str, depth: int) -> str:
        """A link that is not followed must not lead to some other file from the board's new place."""
        is_left_out = self.within and exists(link.path) and lies_outside(link, self.within)
        if is_left_out and not link.is_board:
            return GONE  # type: ignore[no-any-return]
        if not is_left_out and (target := self._follow(link, folder, depth)):
            return posixpath.relpath(f"/{target}", f"/{folder}")
        return _below(link).as_posix()

    def _follow(self, link: Link, folder: str, depth: int) -> str | None:
        if not exists(link.path):
            return None
        if known := self._names.get(link.path.resolve()):
            return known
        if not link.is_board:
            return self._add_picture(link, folder)
        if depth > MOST_EXTENDS:
            return None
        return self.add_board(link.path, f"{PARENTS}/{safe_name(link.path.stem, '.yaml')}", depth + 1)

    def _add_picture(self, link: Link, folder: str) -> str | None:
        try:
            data = read_file(link.path, MOST_PHOTO_BYTES, link.node.place)
        except Refused:
            return None  # if the board shows it, reading the board says what is wrong
        below = _below(link)
        parts = *map(safe_name, below.parent.parts), safe_name(below.stem, below.suffix)
        return self._add(link.path, posixpath.join(folder, *parts), data)

    def _add(self, path: Path, name: str, data: bytes) -> str:
        taken = set(map(folded, self.files))
        name = self._names[path.resolve()] = free_name(name, lambda one: folded(one) in taken)
        self.files[name] = data
        check_limits(self.place, list(map(len, self.files.values())))
        return name


def _written(link: Link) -> str:
    return link.node.bare.replace("\\", "/")


def _below(link: Link) -> PurePosixPath:
    """Return a file's path if that stays within the board's folder, or else only its name."""
    return PurePosixPath(joined("", _written(link)) or safe_name(posixpath.basename(_written(link))))
