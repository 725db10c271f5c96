"""Taking a save off the list: for good, or without destroying it if it is damaged."""

import secrets
from pathlib import Path

from game.storage.disk import remove
from game.storage.saves.branches import forget_unused_pictures
from game.storage.saves.folder import (
    SaveLock,
    backup_of,
    branches_folder,
    left_mark_of,
    name_file_of,
    owner_file_of,
)


def delete(save: Path) -> None:
    """Raises `InUse` or OSError."""
    lock = SaveLock(save)
    try:
        for file in (branches_folder() / save.name, *_files(save)):
            remove(file)
    finally:
        lock.release(forget=not save.exists())
    forget_unused_pictures()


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
    """Move a save with its backup, its name, its owners and its mark. Raises OSError."""
    for old, new in zip(_files(save), _files(target), strict=True):
        if old.exists():
            new.parent.mkdir(parents=True, exist_ok=True)
            old.rename(new)


def _files(save: Path) -> tuple[Path, ...]:
    return save, backup_of(save), name_file_of(save), owner_file_of(save), left_mark_of(save)
