"""Taking a damaged save off the list without destroying it."""

import secrets
from pathlib import Path

from game.storage.saves.folder import SaveLock, backup_of, name_file_of


def set_aside(save: Path) -> Path:
    """Returns where it now lies, in a folder of its own below `removed/`. Raises `InUse` or OSError."""
    aside = save.parent.parent / "removed" / secrets.token_hex(4) / save.parent.name / save.name
    lock = SaveLock(save)
    try:
        move_save(save, aside)
    finally:
        lock.release(forget=not save.exists())
    return aside


def move_save(save: Path, target: Path) -> None:
    """With its backup and its name. Raises OSError."""
    for old, new in zip(_files(save), _files(target), strict=True):
        if old.exists():
            new.parent.mkdir(parents=True, exist_ok=True)
            old.rename(new)


def _files(save: Path) -> tuple[Path, ...]:
    return save, backup_of(save), name_file_of(save)
