"""Telling a picture's format by its content, and the error for a picture that cannot be used."""

import re
from pathlib import Path

ENDINGS = (".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".webp", ".heic", ".heif", ".hif", ".gif", ".svg")

_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "webp": rb"RIFF....WEBP",
    "gif": rb"GIF8[79]a",
    "heic": rb"....ftyp(hei[cxms]|hevc|mif1|msf1)",
    "svg": rb"[\xef\xbb\xbf\xff\xfe\0\s]*<",
}
_HEAD = 1000
_PIXEL_CHUNKS = {"png": {b"IHDR", b"IDAT", b"IEND"}, "webp": {b"VP8X", b"ALPH", b"VP8 ", b"VP8L"}}


class BadPicture(Exception):
    """`cause` and `facts` are those of a `Problem`."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause)
        self.cause, self.facts = cause, facts


def kind_of_picture(data: bytes) -> str | None:
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data[:_HEAD], re.S)), None)


def is_picture(path: Path) -> bool:
    """Whether a file is meant to be one, by its ending or else by its content."""
    if path.name.lower().endswith(ENDINGS):
        return True
    try:
        with path.open("rb") as file:
            return kind_of_picture(file.read(_HEAD)) not in (None, "svg")
    except (OSError, ValueError):
        return False


def is_as_saved(data: bytes) -> bool:
    """Whether it has the form in which the game writes pictures into a save: pixel chunks and no other."""
    if (kind := kind_of_picture(data)) not in _PIXEL_CHUNKS:
        return False
    at, names = 8 if kind == "png" else 12, list[bytes]()
    while at < len(data) and set(names[-1:]) <= _PIXEL_CHUNKS[kind]:
        first, second = data[at : at + 4], data[at + 4 : at + 8]
        if kind == "png":
            names.append(second)
            at += 12 + int.from_bytes(first, "big")
        else:
            names.append(first)
            at += 8 + (int.from_bytes(second, "little") + 1) // 2 * 2
    is_one = names.count(b"IHDR") + names.count(b"VP8 ") + names.count(b"VP8L") == 1
    return is_one and at == len(data) and set(names) <= _PIXEL_CHUNKS[kind]
