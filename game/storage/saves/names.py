"""The names that players give their saves."""

from pathlib import Path

from game.storage.disk import remove, write_whole
from game.storage.saves.folder import name_file_of

LONGEST_NAME = 24


def name_of(save: Path) -> str:
    """Empty if it has none."""
    try:
        with name_file_of(save).open(encoding="utf-8", errors="replace") as file:
            return file.readline(LONGEST_NAME).strip()
    except OSError:
        return ""


def rename(save: Path, name: str) -> None:
    """Raises OSError."""
    if name.strip():
        write_whole(name_file_of(save), name.strip().encode(errors="replace"), wait=False)
    else:
        remove(name_file_of(save))
