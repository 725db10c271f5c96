"""The boards there are to choose from: the shipped ones, and those in the player's own folder."""

import json
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from pathlib import Path

from game import progress
from game.formats.boards import board_text, id_of, load_board, new_id, shipped_boards
from game.formats.bundles.bundle import Bundle, gather
from game.formats.bundles.file_names import free_name, plain_name
from game.formats.bundles.links import files_of
from game.formats.packages import BOARD_ENDINGS, is_package
from game.formats.packages import ENDINGS as PACKAGE_ENDINGS
from game.formats.packages.names import folded, is_litter
from game.formats.pictures import ENDINGS as PICTURE_ENDINGS
from game.formats.pictures import is_file
from game.formats.pictures.sharing import check_new_picture, ending_of, picture_in, pixels_alone
from game.formats.reading.nodes import parse_board, top_entries
from game.formats.reading.problems import Place, Refused
from game.formats.schema import board_schema
from game.formats.shipped import SHIPPED_BOARDS
from game.formats.writing.data import with_text
from game.formats.writing.rewriting import YamlText, with_entries
from game.rules.model import Board
from game.storage.disk import write_folder, write_whole
from game.storage.home import home

SCHEMA = "board.schema.json"
ENDINGS = (*BOARD_ENDINGS, *PACKAGE_ENDINGS)
_SHELF = (
    "classic",
    "lunch_break",
    "home_town",
    "bramble_wood",
    "duel",
    "harbour_fair",
    "funfair",
    "anchor_and_sun",
    "crown_and_anchor",
)
_MOST_BELOW = 1000  # a board may lie in a folder with a whole disk below it

Stamp = tuple[tuple[str, int, int, int], ...]


@dataclass(frozen=True)
class BoardFile:
    """A board file, with its board or with what is wrong with it."""

    path: Path
    board: Board | None
    refused: Refused | None = None
    files: tuple[Path, ...] = ()  # all that it was read from
    id: str = ""

    @property
    def own(self) -> bool:
        return self.path.parent != SHIPPED_BOARDS

    @property
    def label(self) -> str:
        """Names it wherever the game is installed. Only the player's own keep their ending."""
        return self.file_name if self.own else self.path.stem

    @property
    def title(self) -> str:
        """The board's name in no particular language."""
        return next(iter(self.board.name.values())) if self.board else self.path.name

    @property
    def file_name(self) -> str:
        """The file's name, with its folder, if it has one among the player's boards."""
        is_below = self.path.parent.parent == own_folder()
        return f"{self.path.parent.name}/{self.path.name}" if is_below else self.path.name


_read: dict[Path, tuple[BoardFile, Stamp]] = {}


def own_folder() -> Path:
    return home() / "boards"


def stamp(folder: Path) -> Stamp:
    """Changes with any file in the folder, and any picture or board below it."""
    entries, endings = _entries(folder), (*PICTURE_ENDINGS, *ENDINGS)
    below = (path for path in islice(_below(entries), _MOST_BELOW) if path.name.lower().endswith(endings))
    return _stamp_of(chain(entries, below))


def _stamp_of(paths: Iterable[Path]) -> Stamp:
    found = []
    for path in paths:
        with suppress(OSError, ValueError):  # an editor may be replacing it at this moment
            status = path.stat()
            found.append((str(path), status.st_mtime_ns, status.st_ctime_ns, status.st_size))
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


def read_board_file(path: Path) -> BoardFile:
    """Return a board file's summary. It is read again only if one of its files has changed."""
    if (known := _read.get(path)) and _stamp_of(known[0].files) == known[1]:
        return known[0]
    files = (path,) if path.parent == SHIPPED_BOARDS else files_of(path)
    before = _stamp_of(files)
    try:
        one = BoardFile(path, load_board(path), None, files, id_of(path))
    except Refused as refused:
        one = BoardFile(path, None, refused, files, id_of(path))
    _read[path] = one, before
    return one


def boards_in(folder: Path) -> list[Path]:
    entries = (path for path in _entries(folder) if path.name.lower().endswith(ENDINGS))
    return [path for path in entries if not is_litter(path.name) and is_file(path)]


def boards_below(folder: Path) -> list[Path]:
    """Return the YAML files and packages in a folder, and one folder down."""
    folders = [folder, *(path for path in _entries(folder) if not is_litter(path.name))]
    return sorted(chain.from_iterable(map(boards_in, folders)))


def own_boards() -> list[BoardFile]:
    """Return the boards in the player's folder and one folder down, where unzipping leaves them."""
    paths = boards_below(own_folder())
    for gone in set(_read) - set(paths):
        if gone.parent != SHIPPED_BOARDS:
            _read.pop(gone, None)  # another thread may be listing them too
    return list(map(read_board_file, progress.each(paths)))


def library(game: str | None = None) -> list[BoardFile]:
    """The boards of one game or of both, the original first. A broken one could be meant for either game."""
    shipped = sorted(shipped_boards().values(), key=_place_on_shelf)
    found = [*map(read_board_file, shipped), *own_boards()]
    return [one for one in found if one.board is None or game in (None, one.board.game)]


def _place_on_shelf(path: Path) -> int:
    return _SHELF.index(path.stem) if path.stem in _SHELF else len(_SHELF)


def numbered(name: str, taken: Container[str]) -> str:
    """Return the name with a number, so that two boards can be told apart on the shelf."""
    return next(one for one in chain([name], (f"{name} {number}" for number in count(2))) if one not in taken)


def install(bundle: Bundle) -> Path:
    """Write it into a new folder among the player's boards. Returns the board's file. Raises OSError."""
    if SCHEMA.encode() in bundle.board:
        write_whole(own_folder() / SCHEMA, json.dumps(board_schema(), indent=2).encode(), wait=False)
    return install_in(own_folder(), bundle)


def install_in(folder: Path, bundle: Bundle) -> Path:
    name = free_name(plain_name(Path(bundle.name).stem), lambda name: (folder / name).exists())
    write_folder(folder / name, bundle.files)
    return folder / name / bundle.name


def remix(source: Path, name: str, heading: str) -> Path:
    """A copy under a new `name`, with its comments, pictures and parents. Raises OSError or `Refused`."""
    bundle = gather(source).saying(name=name, id=new_id())
    text = re.sub(r"\A# yaml-language-server.*\n(?:#.*\n)*\n", "", bundle.text)
    notes = "".join(f"# {line}\n" for line in heading.splitlines())
    text = f"# yaml-language-server: $schema=../{SCHEMA}\n{notes}\n{text}"
    return install(replace(bundle, name=plain_name(name, ".yaml"), board=text.encode()))


def add_picture(board_path: Path, photo: Path) -> str:
    """Copy a photo beside a board: upright, shrunk, without metadata, and only once.

    Returns the name by which the board finds it. Raises OSError or `Refused`.
    """
    check_new_picture(original := picture_in(photo), place := Place(str(photo)))
    folder, data = board_path.parent, pixels_alone(original, place)
    progress.stop_if_cancelled()
    for path in _entries(folder):
        is_picture = path.name.lower().endswith(PICTURE_ENDINGS) and is_file(path)
        if is_picture and path.stat().st_size == len(data) and path.read_bytes() == data:
            return path.name
    taken = {folded(path.name) for path in _entries(folder)}
    name = free_name(plain_name(photo.stem, ending_of(data)), lambda name: folded(name) in taken)
    write_whole(folder / name, data)
    return name


def rename(path: Path, name: str, language: str = "") -> None:
    """Rename a board in the language that is shown. The file stays where others look for it."""
    own = YamlText(text := board_text(path)).data
    renamed = with_text(own.get("name"), language, name)
    write_whole(path.resolve(), with_entries(text, {"name": renamed, "id": id_of(path)}).encode())


def write_id(one: BoardFile) -> None:
    """Give the board an id, so that it is still known when it comes back from a friend.

    Raises OSError or `Refused`.
    """
    if one.own and not is_package(one.path):
        text = board_text(one.path)
        if "id" not in top_entries(parse_board(text, str(one.path))):
            write_whole(one.path.resolve(), with_entries(text, {"id": one.id}).encode())
