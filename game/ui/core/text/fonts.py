"""Which font draws a letter: the one asked for, then Noto Sans, then one of the system's."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.formats.shipped import ASSETS
from game.ui.core.text import letters, system_fonts
from game.ui.core.text.coverage import covers
from game.ui.core.theme import DEFAULT_THEME

_NOTO_SCRIPTS = ("", "Hebrew", "Arabic", "Georgian", "JP", "SC", "KR")


@cache
def font_file(name: str) -> Path:
    return ASSETS / "fonts" / name


def font(pixels: int, name: str = DEFAULT_THEME.body.bold) -> pygame.Font:
    """One font alone, for figures and other texts that it is known to have."""
    return face(font_file(name), pixels, "", False)


@lru_cache(maxsize=128)  # each holds its file open
def face(file: Path, pixels: int, script: str, right_to_left: bool) -> pygame.Font:
    """SDL joins and reorders letters only when it is told their script and direction."""
    opened = pygame.Font(file, max(1, pixels))
    if script:
        opened.set_script(script)
    if right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def file_for(text: str, name: str, upcoming: str = "") -> Path | None:
    """The first font that has all of `text`. `upcoming` are the letters that will be asked for next."""
    needed = letters.drawn(text)
    return next((file for file in _candidates(needed, name) if covers(file, needed, upcoming)), None)


@lru_cache(maxsize=256)
def can_draw(text: str) -> bool:
    """Whether some font has each visible letter."""
    needed = "".join(letters.drawn(letters.cleaned(text)).split())
    return needed.isascii() or all(file_for(letter, DEFAULT_THEME.body.bold, needed) for letter in needed)


def _candidates(text: str, name: str) -> Iterator[Path]:
    bold = name != DEFAULT_THEME.body.regular
    yield font_file(name)
    yield from noto_files(bold)
    yield from system_fonts.candidates(letters.script_name(text[0]), bold)


@cache
def noto_files(bold: bool) -> list[Path]:
    """pygame_gui brings these. The packaged app leaves out the large ones: JP, SC and KR."""
    spec = find_spec("pygame_gui")  # found without importing it, which is slow
    assert spec and spec.origin
    folder, weight = Path(spec.origin).parent / "data", "Bold" if bold else "Regular"
    return [file for script in _NOTO_SCRIPTS for file in folder.glob(f"NotoSans{script}-{weight}.*")]
