"""From what a board says to the picture that it then holds."""

from pathlib import Path
from typing import NamedTuple

from game.formats.packages import exists, on_disk, packed_beside, read_file
from game.formats.pictures.addresses import MIDDLE, address_of, crop_of, is_address, picture_bytes, with_crop
from game.formats.pictures.built_in import built_in_icons, built_in_pictures
from game.formats.pictures.cache import cached
from game.formats.pictures.faults import BadPicture
from game.formats.pictures.files import ENDINGS, find_file
from game.formats.reading.nodes import Map, Node, Scalar
from game.formats.reading.problems import Place
from game.formats.reading.reader import Reader

MOST_PHOTO_BYTES = 50 << 20
MOST_HELD_BYTES = 1 << 20
MOST_BYTES_IN_ALL = 8 << 20  # a save holds every picture, and must stay within its own limit


class Size(NamedTuple):
    side: int
    most_bytes: int


SMALL, LARGE = Size(640, 64 << 10), Size(1920, 640 << 10)


def read_icon(reader: Reader, node: Node) -> str:
    return _own(reader, node, SMALL) or reader.choice(node, built_in_icons(), "unknown_icon")


def read_picture(reader: Reader, node: Node, size: Size = SMALL) -> str:
    if isinstance(node, Map):
        return _cropped(reader, node, size)
    names = [*built_in_pictures(), *built_in_icons()]
    return _own(reader, node, size) or reader.choice(node, names, "unknown_icon")


def _cropped(reader: Reader, node: Map, size: Size) -> str:
    entries = reader.entries(node, ("file", "across", "down"))
    picture = read_picture(reader, reader.scalar(entries["file"]), size)
    across, down = (
        reader.whole(entries[key], 0, 100) if key in entries else usual
        for key, usual in zip(("across", "down"), MIDDLE, strict=True)
    )
    return with_crop(picture, (across, down)) if is_address(picture) else picture


def read_large_picture(reader: Reader, node: Node) -> str:
    return read_picture(reader, node, LARGE)


def _own(reader: Reader, node: Node, size: Size) -> str | None:
    """None for what can only be a built-in name."""
    try:
        if isinstance(node, Scalar) and is_address(node.text):
            data = _held(node.text)
        elif (name := reader.scalar(node).bare).lower().endswith(ENDINGS):
            data = _from_file(picture_file(node.place, name), size, node.place)
        else:
            return None
    except BadPicture as bad:
        raise reader.fault(node, bad.cause, **bad.facts) from None
    reader.pictured += len(data)
    if reader.pictured > MOST_BYTES_IN_ALL:
        raise reader.fault(node, "pictures_too_large", megabytes=MOST_BYTES_IN_ALL >> 20)
    return with_crop(
        address_of(_kind(data), data), crop_of(node.text) if isinstance(node, Scalar) else MIDDLE
    )


def picture_file(place: Place, name: str) -> Path:
    """The file that a board means by `name`. It may not exist."""
    return packed_beside(place, name) or find_file(Path(place.file).parent, name)


def _kind(data: bytes) -> str:
    return {b"\x89PN": "png", b"\xff\xd8\xff": "jpeg", b"RIF": "webp"}.get(data[:3], "svg+xml")


def _held(address: str) -> bytes:
    """Only glanced at, and never changed, so that a save opens quickly and is written back the same."""
    data = picture_bytes(address)
    if len(data) > MOST_HELD_BYTES:
        raise BadPicture("too_large", path="data:", megabytes=MOST_HELD_BYTES >> 20)
    if _kind(data) != "svg+xml" or b"svg" not in data.replace(b"\0", b""):
        from game.formats.pictures.photos import check_held

        check_held(data)
    return data


def _from_file(path: Path, size: Size, place: Place) -> bytes:
    if not exists(path):
        raise BadPicture("no_file", path=str(path))
    status = on_disk(path).stat()
    key = path.absolute(), status.st_size, status.st_mtime_ns, status.st_ctime_ns, size
    return cached(ascii(key).encode(), lambda: _prepared(path, size, place))


def _prepared(path: Path, size: Size, place: Place) -> bytes:
    """A file is what it holds, whatever its name ends in."""
    from game.formats.pictures.photos import shrunk
    from game.formats.pictures.svg import is_svg, svg_as_png

    data = read_file(path, MOST_PHOTO_BYTES, place)
    if not is_svg(data):
        return shrunk(data, *size)
    if len(data) > MOST_HELD_BYTES:
        raise BadPicture("too_large", path=str(path), megabytes=MOST_HELD_BYTES >> 20)
    svg_as_png(data, size.side)  # refused now, or at hand when it is shown
    return data
