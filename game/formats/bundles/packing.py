"""What leaves the machine: a board or a tour as a package, or a saved game. All of it raises `Refused`.

All are built from what is in effect, so that whatever else a file holds stays at home.
"""

import io
import posixpath
import re
import stat
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game import progress
from game.formats.boards import (
    BY_ENTRY,
    BoardSource,
    board_text,
    find_board,
    id_of,
    lineage,
    load_source,
    read_source,
)
from game.formats.bundles.file_names import board_file_name, free_name, plain_name, safe_name
from game.formats.in_effect import with_faces_alone, without_unused_parts
from game.formats.options import text_data
from game.formats.packages.archive import check_limits
from game.formats.packages.names import folded
from game.formats.pictures.addresses import ADDRESS, address_of, crop_of, picture_bytes, with_crop
from game.formats.pictures.reading import LARGE, Size
from game.formats.pictures.sharing import ending_of, picture_in, pixels_alone
from game.formats.reading.nodes import List, Map, Node, Scalar, top_entries
from game.formats.reading.problems import Place
from game.formats.reading.reader import Reader
from game.formats.records import Record, record_text
from game.formats.resolving import resolved_data
from game.formats.shipped import SHIPPED_BOARDS
from game.formats.tours import TourSource, holds_tour, load_tour_source
from game.formats.writing.data import Data, FileText, Steps, as_mapping, each_text, key_name
from game.formats.writing.dumping import dump
from game.formats.writing.rewriting import YamlText

_PICTURE_IN_A_COMMENT = re.compile(r"data:[\w/+.;=-]*,[^\s\"']{40,}(?:\n *#? *[\w+/=]{40,})*")


class Parcel(NamedTuple):
    """`data` is the file to send. `files` has the size of each file in it."""

    data: bytes
    files: dict[str, int]
    pictures: list[bytes]


def pack(board: Path) -> bytes:
    """The same board or tour gives the same bytes: no date is kept."""
    return (tour_parcel if holds_tour(board) else board_parcel)(board).data


def board_parcel(board: Path) -> Parcel:
    source = load_source(board)
    path = Path(source.reader.file)
    text, pictures = YamlText(board_text(path)), _Pictures(source)
    data = _in_effect(source, text.data) | {"id": id_of(board)}
    each_text(data, pictures.note)
    pictures.make()
    written = text.saying(each_text(data, pictures.link), keeps_comments=True)
    files = {board_file_name(path): _PICTURE_IN_A_COMMENT.sub("data:…", written).encode(), **pictures.files}
    sizes = {name: len(content) for name, content in files.items()}
    check_limits(Place(str(board)), list(sizes.values()))
    return Parcel(_zipped(files), sizes, list(pictures.files.values()))


def tour_parcel(tour: Path) -> Parcel:
    """The tour's pictures lie beside it, and each board that it names has a folder of its own."""
    source = load_tour_source(tour)
    path, boards = Path(source.reader.file), _TourBoards(source)
    data: Data = _without_extensions(_tour_data(source.reader, source.node, ())) | {"id": id_of(path)}
    for number, stop in enumerate(source.reader.items(top_entries(source.node)["stops"])):
        own, node = data["stops"][number], source.reader.entries(stop)["board"]
        board = boards.packed(node, own["board"], ("stops", number, "board"))
        data["stops"][number] = _without_extensions(own) | {"board": board}
    pictures = _Pictures(source)
    each_text(data, pictures.note)
    pictures.make()
    written = YamlText(board_text(path)).saying(each_text(data, pictures.link), keeps_comments=True)
    files = {board_file_name(path): _PICTURE_IN_A_COMMENT.sub("data:…", written).encode()}
    files |= pictures.files | boards.files
    sizes = {name: len(content) for name, content in files.items()}
    check_limits(Place(str(tour)), list(sizes.values()))
    return Parcel(_zipped(files), sizes, list(dict.fromkeys([*pictures.files.values(), *boards.pictures])))


def _tour_data(reader: Reader, node: Node, steps: Steps) -> Any:
    """Plain data whose texts know their places, by which the pictures among them are found."""
    if isinstance(node, List):
        return [_tour_data(reader, item, (*steps, index)) for index, item in enumerate(node.items)]
    if isinstance(node, Map):
        entries = reader.entries(node, spell=key_name)
        return {name: _tour_data(reader, value, (*steps, name)) for name, value in entries.items()}
    return None if node.empty else FileText(node.text, steps, node.place)


def _without_extensions(data: Data) -> Data:
    return {key: value for key, value in data.items() if not key.startswith("x_")}


def _moved_below(steps: Steps, text: str) -> str:
    return FileText(text, (*steps, *text.steps), text.place) if isinstance(text, FileText) else text


class _TourBoards:
    """The boards of a tour's stops. One that several of them name is packed once."""

    def __init__(self, tour: TourSource) -> None:
        self.files: dict[str, bytes] = {}
        self.pictures: list[bytes] = []
        self._reader = tour.reader
        self._names: dict[Path, str] = {}

    def packed(self, node: Node, written: Any, steps: Steps) -> Any:
        """Return what a stop is to say for its board, which stands at `steps`."""
        if not isinstance(node, Scalar):
            source = read_source(node)
            data = _in_effect(source, written)
            self._reader.pictures.update(source.reader.pictures)  # they go with the tour's own
            return each_text(data, partial(_moved_below, steps))
        if (path := find_board(self._reader, node)).parent == SHIPPED_BOARDS:
            return FileText(path.stem, steps)
        if path.resolve() not in self._names:
            self._names[path.resolve()] = self._add(path)
        return FileText(self._names[path.resolve()], steps)

    def _add(self, path: Path) -> str:
        source, name = load_source(path), board_file_name(path)
        data, pictures = _in_effect(source, {}) | {"name": text_data(source.board.name)}, _Pictures(source)
        each_text(data, pictures.note)
        pictures.make()
        taken = {folded(posixpath.dirname(one)) for one in self.files}
        folder = free_name(f"boards/{plain_name(Path(name).stem)}", lambda one: folded(one) in taken)
        files = {name: dump(each_text(each_text(data, pictures.link), str)).encode(), **pictures.files}
        self.files |= {f"{folder}/{one}": content for one, content in files.items()}
        self.pictures += pictures.files.values()
        return f"{folder}/{name}"


def _in_effect(source: BoardSource, own: Data) -> Data:
    """One file's worth, which extends at most a shipped board. Its entries keep the order of `own`."""
    chosen, *parents = lineage(source.node)
    own_parents = list(takewhile(lambda path: path.parent != SHIPPED_BOARDS, parents))
    data, _ = resolved_data(source.node, set(map(str, [chosen, *own_parents])))
    data = with_faces_alone(without_unused_parts(data, source.board), source.board, source.reader)
    if own_parents:
        del data["extends"]
        if shipped := parents[len(own_parents) :]:
            data["extends"] = shipped[0].stem
    else:  # or else the parents decide the order of the entries, and so that of the colours
        data |= {key: _in_order_of(own.get(key), data[key]) for key in BY_ENTRY if data.get(key)}
    return _in_order_of(own, {key: value for key, value in data.items() if value or key not in BY_ENTRY})


def _in_order_of(model: Any, data: Data) -> Data:
    return {key: data[key] for key in as_mapping(model) if key in data} | data


class _Pictures:
    """A package's pictures, as files beside its board. Like ones are packed once."""

    def __init__(self, source: BoardSource | TourSource) -> None:
        self.files: dict[str, bytes] = {}
        self._found = source.reader.pictures
        self._places: dict[Path | str, Place] = {}  # by file, or by `data:` address
        self._names: dict[Path | str, str] = {}

    def _origin(self, text: str) -> Path | str | None:
        if isinstance(text, FileText) and text.place and text.place in self._found:
            return self._found[text.place] or str(text)
        return None

    def note(self, text: FileText) -> None:
        if (origin := self._origin(text)) and text.place:
            self._places.setdefault(origin, text.place)

    def make(self) -> None:
        known: dict[bytes, str] = {}
        for origin, place in progress.each(self._places.items()):
            is_file = isinstance(origin, Path)
            pixels = pixels_alone(picture_in(Path(origin)) if is_file else picture_bytes(str(origin)), place)
            if pixels not in known:
                taken = set(map(folded, self.files))
                name = safe_name(Path(origin).stem if is_file else "picture", ending_of(pixels))
                known[pixels] = free_name(name, lambda one: folded(one) in taken)  # noqa: B023
                self.files[known[pixels]] = pixels
            self._names[origin] = known[pixels]

    def link(self, text: FileText) -> Any:
        if not (origin := self._origin(text)):
            return text
        name, crop = FileText(self._names[origin], text.steps), crop_of(text)
        has_crop = text.steps[-1] not in ("file", "icon")
        return crop.data(name) if has_crop else name


def _zipped(files: dict[str, bytes]) -> bytes:
    """Zip the files in a folder that is named after the first file."""
    package, folder = io.BytesIO(), PurePosixPath(next(iter(files))).stem
    with ZipFile(package, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(f"{folder}/{name}")
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return package.getvalue()


def _without_poster(board: Any) -> Any:
    """No game shows a board's dedication, or those of its people who have no seat."""
    return replace(board, dedication=None, from_=None, people=())


def save_parcel(record: Record, name: str) -> Parcel:
    """Pack a save for sending.

    Its pictures are written anew, in the bytes that they had, so that it stays within a save's limits.
    """
    seats = tuple(replace(seat, person=None) for seat in record.seats)  # an id would betray a former name
    text, place = record_text(replace(record, board=_without_poster(record.board), seats=seats)), Place(name)
    addresses, pictures = {}, {}
    for address in progress.each(dict.fromkeys(ADDRESS.findall(text))):
        held = picture_bytes(address)
        pictures[held] = pixels_alone(held, place, Size(LARGE.side, max(len(held), 1 << 12)))
        addresses[address] = with_crop(address_of(pictures[held]), crop_of(address))
    data = ADDRESS.sub(lambda found: addresses[found[0]], text).encode()
    return Parcel(data, {name: len(data)}, list(pictures.values()))
