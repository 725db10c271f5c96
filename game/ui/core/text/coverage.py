"""Which letters a font file has. FreeType knows; `pygame.Font` would report the missing letter's box."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pygame
import pygame.freetype

_known: defaultdict[Path, dict[str, bool]] = defaultdict(dict)


def covers(file: Path, letters: str, upcoming: str = "") -> bool:
    """Opening a file is the slow part, so the `upcoming` letters are looked up with these."""
    known = _known[file]
    if any(letter not in known for letter in letters):
        known.update(_look_up(file, "".join({*letters, *upcoming} - known.keys())))
    return all(known[letter] for letter in letters)


def _look_up(file: Path, letters: str) -> dict[str, bool]:
    try:
        face = _open(file)
        found = face.get_metrics(letters, size=32) if face.scalable else face.get_metrics(letters)
    except (OSError, RuntimeError, ValueError):  # anything can lie in a font folder
        return dict.fromkeys(letters, False)
    # A glyph of no width is in a colour format that SDL cannot draw.
    return {
        letter: bool(box) and (letter.isspace() or box[0] != box[1])
        for letter, box in zip(letters, found, strict=True)
    }


@cache
def is_scalable(file: Path) -> bool:
    """Colour emoji are often pictures of one size."""
    return _open(file).scalable


def _open(file: Path) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(file)
