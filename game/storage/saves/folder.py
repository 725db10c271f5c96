"""Where saves lie, and who may write to one."""

from contextlib import suppress
from pathlib import Path

from game.storage.disk import remove
from game.storage.home import home


def saves_folder() -> Path:
    return home() / "saves"


def backup_of(save: Path) -> Path:
    """A second copy, from which a save that was damaged anywhere can be recovered."""
    return save.parent.parent / "backups" / save.name


def name_file_of(save: Path) -> Path:
    """A save's name lies beside its record, so that every release can read the record."""
    return save.parent.parent / "names" / f"{save.stem}.txt"


def saved_games() -> list[Path]:
    """The most recently played first."""
    dated = []
    with suppress(OSError):
        for path in saves_folder().glob("[!.]*.yaml"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


class InUse(Exception):
    """Another copy of the app is playing this game."""


class SaveLock:
    """The right to write to a save. It is the system's lock, so it ends with the process."""

    def __init__(self, save: Path) -> None:
        # Here, so that the start does not wait for it and a crash report does not need it.
        from filelock import lock_descriptor

        self._path = save.parent.parent / "locks" / f"{save.stem}.lock"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file = self._path.open("ab")
        try:
            # Not `FileLock`, whose errors do not tell a file that cannot be opened from one without locks.
            is_free = lock_descriptor(self._file.fileno(), blocking=False)
        except OSError:
            return  # a file system without locks: `Save` still notices a file that has changed
        if not is_free:
            self._file.close()
            raise InUse

    def release(self, forget: bool = False) -> None:
        self._file.close()
        if forget:
            with suppress(OSError):
                self._path.unlink()


def delete(save: Path) -> None:
    """Raises `InUse` or OSError."""
    lock = SaveLock(save)
    try:
        remove(save)
        remove(backup_of(save))
        remove(name_file_of(save))
    finally:
        lock.release(forget=not save.exists())
