"""The files that a board, a tour or a record names: its pictures, and boards of one's own."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game.formats.boards import MOST_BYTES, MOST_EXTENDS, find_board
from game.formats.in_effect import PICTURE_KEYS
from game.formats.packages import exists, is_package, on_disk, packed_beside, read_file
from game.formats.pictures.reading import picture_file
from game.formats.reading.decoding import decode
from game.formats.reading.nodes import List, Map, Node, Scalar, parse, parse_board
from game.formats.reading.problems import Place, Refused
from game.formats.reading.reader import Reader
from game.formats.reading.syntax import CURLY_QUOTES
from game.formats.shipped import SHIPPED_BOARDS
from game.formats.tours import MOST_STOPS
from game.formats.writing.data import GONE, Data
from game.rules.spelling import keyword

_BOARD_KEYS = ("extends", "board")
_MOST_FOLLOWED = 1 + MOST_STOPS * (MOST_EXTENDS + 1)


class Link(NamedTuple):
    node: Scalar
    path: Path  # it may not exist
    is_board: bool = False


def links_of(data: bytes, path: Path) -> list[Link]:
    """Return a file's links, even if it has mistakes, as long as it is YAML.

    Refuses one that leaves its package.
    """
    try:
        root = (parse_board if len(data) <= MOST_BYTES else parse)(decode(data, str(path)), str(path))
    except Refused:
        return []
    links = {}
    for key, node in _texts(root, "", top=True):
        if key in PICTURE_KEYS and node.bare and (picture := picture_file(node.place, node.bare)):
            links[node.place] = Link(node, picture)
        elif key in _BOARD_KEYS and (parent := _parent(node)).parent != SHIPPED_BOARDS:
            links[node.place] = Link(node, parent, is_board=True)
    return list(links.values())


def _texts(node: Node, key: str, top: bool = False) -> Iterator[tuple[str, Scalar]]:
    """Every text, with the key that it stands under."""
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, List):
        for item in node.items:
            yield from _texts(item, key)
    elif isinstance(node, Map):
        for name, value in node.pairs:
            word = keyword(name.bare) if isinstance(name, Scalar) else ""
            if not (top and word.startswith("x_")):
                yield from _texts(value, word)


def _parent(node: Scalar) -> Path:
    try:
        return find_board(Reader(node.place.file), node)
    except Refused:
        return packed_beside(node.place, node.bare) or Path(node.place.file).parent / node.bare


def relinked(data: Data, links: Mapping[str, str]) -> Data:
    """Return the data with a new text for each of these links.

    A picture whose link becomes `GONE` is taken out.
    """

    def changed(tree: Any, key: str) -> Any:
        if isinstance(tree, list):
            return [new for item in tree if (new := changed(item, key)) is not GONE]
        if isinstance(tree, dict):
            inner = {name: changed(value, name) for name, value in tree.items()}
            if inner.get("file") is GONE:
                return GONE
            return {name: value for name, value in inner.items() if value is not GONE}
        is_link = tree and key in (*PICTURE_KEYS, *_BOARD_KEYS)
        return links.get(tree.strip().strip(CURLY_QUOTES), tree) if is_link else tree

    result: Data = changed(data, "")
    return result


def all_links(file: Path, most_bytes: int = MOST_BYTES) -> list[Link]:
    """Return a file's own links, and those of the boards that it leads to."""
    found: list[Link] = []
    files = [] if is_package(file) else [file]
    seen = {os.path.realpath(file)}
    for one in islice(files, _MOST_FOLLOWED):  # the list grows meanwhile
        with suppress(Refused):
            found += (links := links_of(read_file(one, most_bytes, Place(str(one))), one))
            for board in (link.path for link in links if link.is_board and exists(link.path)):
                files += [] if (real := os.path.realpath(board)) in seen else [board]
                seen.add(real)
    return found


def files_of(board: Path) -> tuple[Path, ...]:
    """All on disk that a board depends on. With a missing file's folder, which changes when it comes."""
    files = {board: None}
    for link in all_links(board):
        files[on_disk(link.path)] = None
        if not exists(link.path):
            files[link.path.parent] = None
    return tuple(files)


def lies_outside(link: Link, folder: Path) -> bool:
    """Whether a file lies outside the board's folder, also by way of a symbolic link."""
    try:
        return not on_disk(link.path).resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        return True


def outside_links(file: Path, most_bytes: int = MOST_BYTES) -> list[Link]:
    """One for each file that it would take from outside its own folder."""
    links = (link for link in all_links(file, most_bytes) if exists(link.path))
    return list({link.path.resolve(): link for link in links if lies_outside(link, file.parent)}.values())
