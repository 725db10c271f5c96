"""Telling by its content what a file is meant to be, even one with mistakes."""

import re
from enum import Enum, auto
from pathlib import Path

from game.formats.boards import MOST_BYTES as MOST_BOARD_BYTES
from game.formats.packages import BOARD_KEYS, is_package
from game.formats.reading.decoding import decode, read_bytes
from game.formats.reading.nodes import parse, parse_board
from game.formats.reading.problems import Place, Refused, refusal
from game.formats.records import MOST_BYTES, RECORD_KEYS, top_keys
from game.formats.tours import holds_tour


class FileKind(Enum):
    PACKAGE = auto()
    BOARD = auto()
    RECORD = auto()
    TOUR = auto()  # loose, or in a package


def kind_of(path: Path) -> FileKind:
    """Raises `Refused` for anything else."""
    if is_package(path):
        return FileKind.TOUR if holds_tour(path) else FileKind.PACKAGE
    place = Place(str(path))
    data = read_bytes(path, MOST_BYTES, place)
    try:
        keys = top_keys(
            (parse_board if len(data) <= MOST_BOARD_BYTES else parse)(decode(data, place.file), place.file)
        )
    except Refused:
        keys = set()
    keys = keys or {key.decode().lower() for key in re.findall(rb"^([A-Za-z]+) *:", data, re.M)}
    if keys & RECORD_KEYS:
        return FileKind.RECORD
    if keys & BOARD_KEYS:
        return FileKind.BOARD
    if "stops" in keys:
        return FileKind.TOUR
    raise refusal(place, "unknown_file")
