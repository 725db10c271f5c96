"""Reading the photos that somebody has chosen for a board. Their files are only ever read."""

import re
from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from game import progress
from game.formats.packages.names import is_litter
from game.formats.pictures import is_file, is_picture
from game.formats.pictures.addresses import address_of
from game.formats.pictures.reading import SMALL
from game.formats.pictures.sharing import check_new_picture, picture_in, pixels_alone
from game.formats.reading.problems import Place, Refused

_BOARD_ENDINGS = (".yaml", ".yml", ".casino")


class Photo(NamedTuple):
    file: Path
    data: bytes  # upright, shrunk and without metadata
    preview: str  # a `data:` address


class PhotoBatch(NamedTuple):
    photos: list[Photo]
    skipped: list[Path]  # no photos, or damaged ones
    repeated: list[Path]
    left_out: int  # for want of room


def files_among(paths: Sequence[Path]) -> list[Path]:
    """The files, and those directly in the folders, with 2 before 10. A folder without any stays."""
    files = [file for path in paths for file in _files_in(path) or [path]]
    return sorted(files, key=_natural_order)


def _files_in(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if not is_litter(path.name) and is_file(path)]
    except (OSError, ValueError):
        return []


def _natural_order(path: Path) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), str(path).casefold())


def are_photos(paths: Sequence[Path]) -> bool:
    """Whether these files and folders hold a picture, and no board that it may belong to."""
    files = files_among(paths)
    if any(file.name.lower().endswith(_BOARD_ENDINGS) for file in files):
        return False
    return any(map(_is_photo, files))


def _is_photo(file: Path) -> bool:
    return is_file(file) and is_picture(file)


def read_photos(paths: Sequence[Path], room: int, known: Container[bytes]) -> PhotoBatch:
    """Read up to `room` photos whose data is not `known`."""
    files = {file: _is_photo(file) for file in files_among(paths)}
    waiting = [file for file, is_photo in files.items() if is_photo]
    skipped = [file for file, is_photo in files.items() if not is_photo]
    photos: dict[bytes, Photo] = {}
    repeated = []
    progress.expect(min(room, len(waiting)))
    while waiting and len(photos) < room:
        photo = _read(file := waiting.pop(0))
        if photo is None:
            skipped.append(file)
        elif photo.data in known or photo.data in photos:
            repeated.append(file)
        else:
            photos[photo.data] = photo
        progress.advance()
    return PhotoBatch(list(photos.values()), skipped, repeated, len(waiting))


def _read(file: Path) -> Photo | None:
    try:
        check_new_picture(original := picture_in(file), place := Place(str(file)))
        data = pixels_alone(original, place)
        return Photo(file, data, address_of(pixels_alone(data, place, SMALL)))
    except (OSError, Refused):
        return None
