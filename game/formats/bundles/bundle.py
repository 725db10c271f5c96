"""Gathering a board's files into one folder's worth, wherever they lie."""

import posixpath
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from game.formats.boards import MOST_BYTES, MOST_EXTENDS
from game.formats.bundles.file_names import free_name, safe_name
from game.formats.bundles.links import Link, links_of
from game.formats.bundles.rewriting import with_links, with_name
from game.formats.packages import BOARD_ENDINGS, board_in, exists, read_file
from game.formats.packages.archive import check_limits
from game.formats.packages.names import folded, joined
from game.formats.pictures.reading import MOST_PHOTO_BYTES
from game.formats.pictures.sharing import shared_picture
from game.formats.reading.decoding import decode
from game.formats.reading.problems import Place, Refused

PARENTS = "extends"  # a folder of their own, where they do not pass for boards to choose from


@dataclass(frozen=True)
class Bundle:
    """Two are equal if they differ at most in what the board's own file is called."""

    name: str = field(compare=False)
    board: bytes
    others: dict[str, bytes]  # by their paths from the board's folder

    @property
    def files(self) -> dict[str, bytes]:
        return {self.name: self.board, **self.others}

    @property
    def text(self) -> str:
        return decode(self.board, self.name)

    def called(self, title: str) -> "Bundle":
        return replace(self, board=with_name(self.text, title).encode())


def gather(board: Path, shrink: bool = False) -> Bundle:
    """Of a board file or a package. Only links that would no longer lead to their file are rewritten.

    With `shrink`, photos are made fit to pass on. What is missing is left out. Raises `Refused`.
    """
    path = board_in(board)
    ending = next((ending for ending in BOARD_ENDINGS if path.name.lower().endswith(ending)), None)
    name = safe_name(path.name[: -len(ending)] if ending else path.stem, ".yaml")
    gatherer = _Gatherer(shrink, Place(str(board)))
    gatherer.add_board(path, name)
    return Bundle(name, gatherer.files.pop(name), gatherer.files)


class _Gatherer:
    def __init__(self, shrink: bool, place: Place) -> None:
        self.shrink, self.place = shrink, place
        self.files: dict[str, bytes] = {}
        self._names: dict[Path, str] = {}

    def add_board(self, path: Path, name: str, depth: int = 0) -> str:
        data, folder = read_file(path, MOST_BYTES, Place(str(path))), posixpath.dirname(name)
        name = self._add(path, name, data)
        changed = []
        for link in sorted(links_of(data, path), key=lambda link: link.is_board):
            if target := self._follow(link, folder, depth):
                new = posixpath.relpath(f"/{target}", f"/{folder}")
                if new != posixpath.normpath(link.node.bare.replace("\\", "/")):
                    changed.append((link.node, new))
        if changed:
            self.files[name] = with_links(decode(data, str(path)), changed).encode()
        return name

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
        written = link.node.bare.replace("\\", "/")
        below = PurePosixPath(joined("", written) or posixpath.basename(written))
        try:
            if self.shrink:
                ending, data = shared_picture(link.path)
            else:
                ending, data = below.suffix, read_file(link.path, MOST_PHOTO_BYTES, link.node.place)
        except Refused:
            return None  # if the board shows it, reading the board says what is wrong
        ending = below.suffix if ending.lower() == below.suffix.lower() else ending
        name = posixpath.join(folder, *map(safe_name, below.parent.parts), safe_name(below.stem, ending))
        return self._add(link.path, name, data)

    def _add(self, path: Path, name: str, data: bytes) -> str:
        taken = set(map(folded, self.files))
        name = self._names[path.resolve()] = free_name(name, lambda one: folded(one) in taken)
        self.files[name] = data
        check_limits(self.place, list(map(len, self.files.values())))
        return name
