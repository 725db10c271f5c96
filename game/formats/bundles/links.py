"""The files that a board names: its pictures, and a board of one's own that it extends."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.formats.boards import MOST_BYTES, MOST_EXTENDS, find_board
from game.formats.packages import exists, is_package, on_disk, packed_beside, read_file
from game.formats.pictures import ENDINGS
from game.formats.pictures.reading import picture_file
from game.formats.reading.decoding import decode
from game.formats.reading.nodes import List, Map, Node, Scalar, parse
from game.formats.reading.problems import Place, Refused
from game.formats.reading.reader import Reader
from game.formats.shipped import SHIPPED_BOARDS
from game.rules.spelling import keyword

_PICTURE_KEYS = ("picture", "icon", "cover", "backdrop", "file")


class Link(NamedTuple):
    node: Scalar
    path: Path  # it may not exist
    is_board: bool = False


def links_of(data: bytes, path: Path) -> list[Link]:
    """Of a board with mistakes too, if it is YAML at all. Refuses one that leaves its package."""
    try:
        root = parse(decode(data, str(path)), str(path))
    except Refused:
        return []
    links = {}
    for key, node in _texts(root, "", top=True):
        if key in _PICTURE_KEYS and node.bare.lower().endswith(ENDINGS):
            links[node.place] = Link(node, picture_file(node.place, node.bare))
        elif key == "extends" and (parent := _parent(node)).parent != SHIPPED_BOARDS:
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


def files_of(board: Path) -> tuple[Path, ...]:
    """All on disk that a board depends on. With a missing file's folder, which changes when it comes."""
    files, path = {board: None}, board
    with suppress(Refused):
        for _ in range(0 if is_package(board) else MOST_EXTENDS + 1):
            links = links_of(read_file(path, MOST_BYTES, Place(str(path))), path)
            for link in links:
                files[on_disk(link.path)] = None
                if not exists(link.path):
                    files[link.path.parent] = None
            if not (parents := [link.path for link in links if link.is_board and exists(link.path)]):
                break
            path = parents[0]
    return tuple(files)
