"""Reading a package: a zip file with one board or one tour. It is never unpacked to be read.

A file in it has the path `town.casino/town/market.jpg`, which is also what a message calls it.
"""

from game.formats.packages.archive import ENDINGS, is_package
from game.formats.packages.files import (
    BOARD_ENDINGS,
    BOARD_KEYS,
    board_in,
    exists,
    on_disk,
    packed_beside,
    read_file,
    tour_in,
)

__all__ = [
    "BOARD_ENDINGS",
    "BOARD_KEYS",
    "ENDINGS",
    "board_in",
    "exists",
    "is_package",
    "on_disk",
    "packed_beside",
    "read_file",
    "tour_in",
]
