"""A board's icons: a built-in name, or a picture that the board then carries inside itself."""

import base64
import binascii
import re
import struct
import zlib
from functools import cache
from pathlib import Path

from game.formats.decoding import read_bytes
from game.formats.nodes import Node, Scalar
from game.formats.reader import Reader
from game.formats.shipped import ASSETS
from game.rules.spelling import keyword

MOST_BYTES = 1 << 20
MOST_PIXELS = 2048
MOST_SHAPES = 2000
MOST_FIGURES = 10_000  # drawing time grows with the square of a path's points
MOST_BYTES_IN_ALL = 8 << 20  # a save holds every picture, and must stay within its own limit

BACKDROPS = {"bay": "stage/bay", "town": "stage/town", "quay": "quay/quay"}

_PNG = b"\x89PNG\r\n\x1a\n"
# SDL leaves out linked pictures, and draws a long line of tiny dashes for ever.
_UNDRAWABLE = re.compile(rb"<image\b|stroke-dasharray(?![\s=:\"']{1,9}none)")
_FIGURE = re.compile(rb"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")


@cache
def built_in_icons() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "icons").glob("*.svg"))


def read_icon(reader: Reader, node: Node) -> str:
    """A name, or a `data:` address, so that a save still has the picture when the file is gone."""
    if isinstance(node, Scalar) and node.text.startswith("data:"):
        data = picture_bytes(node.text)
    elif (name := reader.scalar(node).bare).lower().endswith((".png", ".svg")):
        data = _read_beside(reader, node, name)
    else:
        return reader.choice(node, built_in_icons(), "unknown_icon")
    if len(data) > MOST_BYTES:
        raise reader.fault(node, "too_large", path="icon", megabytes=MOST_BYTES >> 20)
    reader.pictured += len(data)
    if reader.pictured > MOST_BYTES_IN_ALL:
        raise reader.fault(node, "pictures_too_large", megabytes=MOST_BYTES_IN_ALL >> 20)
    return f"data:image/{_kind(reader, node, data)};base64,{base64.b64encode(data).decode()}"


def picture_bytes(address: str) -> bytes:
    try:
        return base64.b64decode(address.partition(",")[2])
    except (binascii.Error, ValueError):
        return b""


def _read_beside(reader: Reader, node: Node, name: str) -> bytes:
    path = Path(node.place.file).parent / name.replace("\\", "/")
    if not is_file(path):
        raise reader.fault(node, "no_file", path=str(path))
    return read_bytes(path, MOST_BYTES, node.place)


def is_file(path: Path) -> bool:
    """False for a name that no file could have, too."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def _kind(reader: Reader, node: Node, data: bytes) -> str:
    if data.startswith(_PNG) and _is_whole_png(data):
        if max(struct.unpack(">II", data[16:24])) > MOST_PIXELS:
            raise reader.fault(node, "picture_too_large", limit=MOST_PIXELS)
        return "png"
    if re.search(rb"<svg[\s>]", data) and data.rstrip().endswith(b">"):
        if data.count(b"<") > MOST_SHAPES:
            raise reader.fault(node, "picture_too_complex", limit=MOST_SHAPES)
        if _UNDRAWABLE.search(data):
            raise reader.fault(node, "picture_undrawable")
        if len(_FIGURE.findall(data)) > MOST_FIGURES:
            raise reader.fault(node, "picture_too_complex", limit=MOST_FIGURES)
        return "svg+xml"
    raise reader.fault(node, "not_a_picture")


def _is_whole_png(data: bytes) -> bool:
    at = len(_PNG)
    while data[12:16] == b"IHDR" and at + 12 <= len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if zlib.crc32(data[at + 4 : end]) != int.from_bytes(data[end : end + 4]):
            return False
        if data[at + 4 : at + 8] == b"IEND":
            return at >= 33
        at = end + 4
    return False


def read_picture(reader: Reader, node: Node) -> str:
    if isinstance(node, Scalar) and keyword(node.bare) in built_in_pictures():
        return keyword(node.bare)
    return read_icon(reader, node)


@cache
def built_in_pictures() -> dict[str, str]:
    """Each name, with its drawing in assets/art."""
    paths = (
        path
        for folder in ("covers", "posters", "general")
        for path in (ASSETS / "art" / folder).glob("*.svg")
    )
    return {path.stem: f"{path.parent.name}/{path.stem}" for path in sorted(paths)} | BACKDROPS
