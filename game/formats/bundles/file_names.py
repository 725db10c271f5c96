"""Names for files that every system allows."""

import re
import unicodedata
from collections.abc import Callable
from itertools import count
from pathlib import Path, PurePosixPath

from game.formats.packages import BOARD_ENDINGS

_MOST_BYTES = 120
_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\.|$)", re.I)


def safe_name(name: str, ending: str = "") -> str:
    """Return a file name that is safe to write.

    It is changed only where it must be. It is never hidden, and never leads to another folder.
    """
    name = _FORBIDDEN.sub("_", unicodedata.normalize("NFC", name))
    name = name.encode()[:_MOST_BYTES].decode(errors="ignore").strip(". ") or "_"
    return f"{'_' if _DEVICE.match(name) or name == '__MACOSX' else ''}{name}{ending}"


def plain_name(title: str, ending: str = "") -> str:
    """Return the name in small letters, without spaces or punctuation, so that YAML needs no quotes."""
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in title.lower())
    return safe_name("_".join("".join(kept).split()), ending)


def board_file_name(path: Path) -> str:
    ending = next((ending for ending in BOARD_ENDINGS if path.name.lower().endswith(ending)), None)
    return safe_name(path.name[: -len(ending)] if ending else path.stem, ".yaml")


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """Return a name that is not taken, with a number before its ending, if need be."""
    path = PurePosixPath(name)
    numbered = (str(path.with_stem(f"{path.stem}_{number}")) for number in count(2))
    return next(one for one in numbered if not is_taken(one)) if is_taken(name) else name
