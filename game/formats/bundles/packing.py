"""What leaves the machine: a board as a package, or a saved game. All of it raises `Refused`.

Both are built from what is in effect, so that whatever else a file holds stays at home.
"""

import io
import re
import stat
from dataclasses import replace
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game import progress
from game.formats.boards import BY_ENTRY, BoardSource, board_text, id_of, lineage, load_source
from game.formats.bundles.file_names import board_file_name, free_name, safe_name
from game.formats.in_effect import without_unused_parts
from game.formats.packages.archive import check_limits
from game.formats.packages.names import folded
from game.formats.pictures.addresses import ADDRESS, MIDDLE, address_of, crop_of, picture_bytes, with_crop
from game.formats.pictures.reading import LARGE, Size
from game.formats.pictures.sharing import ending_of, picture_in, pixels_alone
from game.formats.reading.problems import Place
from game.formats.records import Record, record_text
from game.formats.resolving import resolved_data
from game.formats.shipped import SHIPPED_BOARDS
from game.formats.writing.data import Data, FileText, as_mapping, each_text
from game.formats.writing.rewriting import YamlText

_PICTURE_IN_A_COMMENT = re.compile(r"data:[\w/+.;=-]*,[^\s\"']{40,}(?:\n *#? *[\w+/=]{40,})*")


class Parcel(NamedTuple):
    """`data` is the file to send. `files` has the size of each file in it."""

    data: bytes
    files: dict[str, int]
    pictures: list[bytes]


def pack(board: Path) -> bytes:
    """The same board gives the same bytes: no date is kept."""
    return board_parcel(board).data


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


def _in_effect(source: BoardSource, own: Data) -> Data:
    """One file's worth, which extends at most a shipped board. Its entries keep the order of `own`."""
    chosen, *parents = lineage(source.node)
    own_parents = list(takewhile(lambda path: path.parent != SHIPPED_BOARDS, parents))
    data, _ = resolved_data(source.node, set(map(str, [chosen, *own_parents])))
    data = without_unused_parts(data, source.board)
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

    def __init__(self, source: BoardSource) -> None:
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
        name, (across, down) = FileText(self._names[origin], text.steps), crop_of(text)
        has_crop = (across, down) != MIDDLE and text.steps[-1] not in ("file", "icon")
        return {"file": name, "across": across, "down": down} if has_crop else name


def _zipped(files: dict[str, bytes]) -> bytes:
    """Zip the files in a folder that is named after the first file."""
    package, folder = io.BytesIO(), PurePosixPath(next(iter(files))).stem
    with ZipFile(package, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(f"{folder}/{name}")
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return package.getvalue()


def save_parcel(record: Record, name: str) -> Parcel:
    """Pack a save for sending.

    Its pictures are written anew, in the bytes that they had, so that it stays within a save's limits.
    """
    seats = tuple(replace(seat, person=None) for seat in record.seats)  # an id would betray a former name
    text, place = record_text(replace(record, seats=seats)), Place(name)
    addresses, pictures = {}, {}
    for address in progress.each(dict.fromkeys(ADDRESS.findall(text))):
        held = picture_bytes(address)
        pictures[held] = pixels_alone(held, place, Size(LARGE.side, max(len(held), 1 << 12)))
        addresses[address] = with_crop(address_of(pictures[held]), crop_of(address))
    data = ADDRESS.sub(lambda found: addresses[found[0]], text).encode()
    return Parcel(data, {name: len(data)}, list(pictures.values()))
