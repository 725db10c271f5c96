"""The boards there are to choose from: the shipped ones, and those in the player's own folder."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count, islice
from pathlib import Path

from game.formats.boards import MOST_BYTES, board_data, load_board, shipped_boards
from game.formats.decoding import decode, read_bytes
from game.formats.pictures import ENDINGS as PICTURE_ENDINGS
from game.formats.problems import Place, Refused
from game.formats.records import dump
from game.formats.schema import board_schema
from game.formats.shipped import SHIPPED_BOARDS
from game.rules.model import Board
from game.storage.disk import write_whole
from game.storage.home import home

SCHEMA = "board.schema.json"
ENDINGS = (".yaml", ".yml", ".yaml.txt")  # the last is what Notepad makes of the first
_SHELF = (
    "classic",
    "lunch_break",
    "home_town",
    "duel",
    "harbour_fair",
    "funfair",
    "anchor_and_sun",
    "crown_and_anchor",
)
_MOST_BELOW = 1000  # a board may lie in a folder with a whole disk below it

Stamp = tuple[tuple[str, int, int], ...]


@dataclass(frozen=True)
class BoardFile:
    """A board file, with its board or with what is wrong with it."""

    path: Path
    board: Board | None
    refused: Refused | None = None

    @property
    def own(self) -> bool:
        return self.path.parent != SHIPPED_BOARDS

    @property
    def label(self) -> str:
        """Names it wherever the game is installed. Only the player's own keep their ending."""
        return self.path.name if self.own else self.path.stem


def own_folder() -> Path:
    return home() / "boards"


def stamp(folder: Path) -> Stamp:
    """Changes with any file in the folder and any picture below it: a board depends on more than its file."""
    found = []
    entries = _entries(folder)
    pictures = (
        path for path in islice(_below(entries), _MOST_BELOW) if path.suffix.lower() in PICTURE_ENDINGS
    )
    for path in chain(entries, pictures):
        with suppress(OSError):  # an editor may be replacing it at this moment
            status = path.stat()
            found.append((path.relative_to(folder).as_posix(), status.st_mtime_ns, status.st_size))
    return tuple(found)


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _below(entries: list[Path]) -> Iterator[Path]:
    """Level by level, so that the nearest come first."""
    while entries:
        parents, entries = [path for path in entries if not path.name.startswith(".")], []
        for parent in parents:
            entries += (children := _entries(parent))
            yield from children


@lru_cache(maxsize=64)
def read_board_file(path: Path, when: Stamp = ()) -> BoardFile:
    try:
        return BoardFile(path, load_board(path))
    except Refused as refused:
        return BoardFile(path, None, refused)


def library(game: str | None = None) -> list[BoardFile]:
    """The boards of one game or of both, the original first. A broken one could be meant for either game."""
    now = stamp(own_folder())
    own = [own_folder() / name for name, *_ in now if name.lower().endswith(ENDINGS) and name[0] != "."]
    shipped = sorted(shipped_boards().values(), key=_place_on_shelf)
    found = [*map(read_board_file, shipped), *(read_board_file(path, now) for path in own if path.is_file())]
    return [one for one in found if one.board is None or game in (None, one.board.game)]


def _place_on_shelf(path: Path) -> int:
    return _SHELF.index(path.stem) if path.stem in _SHELF else len(_SHELF)


def remix(source: Path, name: str, heading: str) -> Path:
    """A copy to edit, comments and all, under a new `name`. Raises OSError or `Refused`."""
    text = decode(read_bytes(source, MOST_BYTES, Place(str(source))), str(source))
    text = re.sub(r"\A# yaml-language-server.*\n(?:#.*\n)*\n", "", text)
    title = f"name: {json.dumps(name, ensure_ascii=False)}"
    text = re.sub(r"^name:.*(?:\n[ \t]+[^ \t#].*)*", lambda _: title, text, count=1, flags=re.M)
    notes = "".join(f"# {line}\n" for line in heading.splitlines())
    write_whole(own_folder() / SCHEMA, json.dumps(board_schema(), indent=2).encode())
    return _add(f"my_{source.stem}", f"# yaml-language-server: $schema={SCHEMA}\n{notes}\n{text}".encode())


def adopt(source: Path) -> Path:
    """Copy a board into the player's folder. Raises OSError or `Refused`."""
    if source.resolve().parent == own_folder().resolve():
        return own_folder() / source.name
    copy = _add(source.stem, read_bytes(source, MOST_BYTES, Place(str(source))))
    with suppress(Refused):  # a broken board is taken as it is, to be mended here
        whole = board_data(load_board(source))
        arrived = read_board_file(copy, stamp(own_folder())).board
        if arrived is None or board_data(arrived) != whole:  # it needs files that were not copied
            write_whole(copy, dump(whole).encode())
    return copy


def _add(stem: str, data: bytes) -> Path:
    """Write a new board file. If the name is taken, a number is added to it."""
    own_folder().mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = own_folder() / (f"{stem}.yaml" if number == 1 else f"{stem}_{number}.yaml")
        with suppress(FileExistsError), path.open("xb") as file:
            file.write(data)
            break
    return path
