"""Finding a picture's file in the same way on every system."""

import unicodedata
from contextlib import suppress
from pathlib import Path


def is_file(path: Path) -> bool:
    """False for a name that no file could have, too."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def find_file(folder: Path, name: str) -> Path:
    """Whatever its capitals, and however its accents are encoded. It may not exist."""
    for part in Path(name.replace("\\", "/")).parts:
        folder = _entry(folder, part)
    return folder


def _entry(folder: Path, name: str) -> Path:
    with suppress(OSError, ValueError):
        if not (folder / name).exists():
            return min(path for path in folder.iterdir() if _folded(path.name) == _folded(name))
    return folder / name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
