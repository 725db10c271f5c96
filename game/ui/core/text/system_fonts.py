"""The system's font files, the likeliest for a script first, so that a search opens few of them."""

import os
import re
import sys
from functools import cache
from pathlib import Path

import platformdirs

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


def folders() -> list[Path]:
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
            for folder in dict.fromkeys(folders())
            for place, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith(_SUFFIXES) and not _PLACEHOLDERS.search(name.lower())
        }
    )


@cache
def candidates(script_name: str, bold: bool) -> list[Path]:
    family = re.compile(_FAMILIES.get(script_name, re.escape(script_name)))

    def rank(file: Path) -> tuple[bool, ...]:
        name = file.stem.lower()
        wrong_weight = bool(_BOLD.search(name)) != bold
        return not family.search(name), bool(_FANCY.search(name)), not _PLAIN.search(name), wrong_weight

    return sorted(_files(), key=rank)
