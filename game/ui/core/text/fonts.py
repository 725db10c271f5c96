"""Which font draws a letter: the one asked for, then Noto Sans, then one of the system's."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import platformdirs
import pygame
import pygame.freetype

from game.formats.shipped import ASSETS
from game.ui.core.text import letters
from game.ui.core.theme import DEFAULT_THEME

_NOTO_SCRIPTS = ("", "Hebrew", "Arabic", "Georgian", "JP", "SC", "KR")
_known: defaultdict[Path, dict[str, bool]] = defaultdict(dict)
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These have a placeholder for every letter.
_PLACEHOLDERS = re.compile("lastresort|adobeblank|notdef")
# Families of Linux, Windows and macOS whose files are not named after their script.
_CHINESE = "notosanscjk|sourcehansans|wqy|msyh|pingfang|hiragino sans|stheiti"
_JAPANESE = "notosanscjk|sourcehansans|yugoth|meiryo|角"
_FAMILIES = {
    "han": _CHINESE,
    "hiragana": _JAPANESE,
    "katakana": _JAPANESE,
    "hangul": "notosanscjk|sourcehansans|nanumgothic|malgun|applesdgothic",
    "emoji": "emoji|seguiemj",
    "symbol": "symbol|seguisym|dejavusans",
}
_PLAIN = re.compile("sans|nirmala|leelaw|segoe|ebrima|gadugi|kohinoor|sangam|arial")
_FANCY = re.compile("(?<!sans)serif|italic|oblique|mono|condensed|light|thin|black")
_BOLD = re.compile(r"bold|(b|bd|w6)$")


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
    yield from system_fonts(letters.script_name(text[0]), bold)


@cache
def noto_files(bold: bool) -> list[Path]:
    """pygame_gui brings these. The packaged app leaves out the large ones: JP, SC and KR."""
    spec = find_spec("pygame_gui")  # found without importing it, which is slow
    assert spec and spec.origin
    folder, weight = Path(spec.origin).parent / "data", "Bold" if bold else "Regular"
    return [file for script in _NOTO_SCRIPTS for file in folder.glob(f"NotoSans{script}-{weight}.*")]


def covers(file: Path, letters: str, upcoming: str = "") -> bool:
    """Return whether a font has these letters. `upcoming` ones are looked up too, as opening it is slow."""
    known = _known[file]
    if any(letter not in known for letter in letters):
        known.update(_look_up(file, "".join({*letters, *upcoming} - known.keys())))
    return all(known[letter] for letter in letters)


def _look_up(file: Path, letters: str) -> dict[str, bool]:
    """Ask FreeType, because `pygame.Font` would report the box that stands for a missing letter."""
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


def system_folders() -> list[Path]:
    if sys.platform == "win32":
        own = platformdirs.user_data_path() / "Microsoft" / "Windows" / "Fonts"
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), Path.home() / "Library" / "Fonts"]
    shared = [*platformdirs.PlatformDirs().iter_data_paths(), Path("/usr/share")]
    return [*(folder / "fonts" for folder in shared), Path.home() / ".fonts"]


@cache
def _files() -> list[Path]:
    return sorted(
        {
            Path(place, name)
            for folder in dict.fromkeys(system_folders())
            for place, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith(_SUFFIXES) and not _PLACEHOLDERS.search(name.lower())
        }
    )


@cache
def system_fonts(script_name: str, bold: bool) -> list[Path]:
    """Return the system's font files, the likeliest for a script first, so that a search opens few."""
    family = re.compile(_FAMILIES.get(script_name, re.escape(script_name)))

    def rank(file: Path) -> tuple[bool, ...]:
        name = file.stem.lower()
        wrong_weight = bool(_BOLD.search(name)) != bold
        return not family.search(name), bool(_FANCY.search(name)), not _PLAIN.search(name), wrong_weight

    return sorted(_files(), key=rank)
