"""A board's pictures: a built-in name, or a `data:` address, so that a save outlasts the file."""

from game.formats.pictures.addresses import picture_bytes
from game.formats.pictures.built_in import built_in_icons, built_in_pictures
from game.formats.pictures.kinds import ENDINGS, is_picture
from game.formats.pictures.reading import is_file, read_icon, read_large_picture, read_picture

__all__ = [
    "ENDINGS",
    "built_in_icons",
    "built_in_pictures",
    "is_file",
    "is_picture",
    "picture_bytes",
    "read_icon",
    "read_large_picture",
    "read_picture",
]
