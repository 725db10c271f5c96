"""Where saves lie, and who may write to one."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from game.storage.disk import remove
from game.storage.home import home


def saves_folder() -> Path:
    return home() / "saves"


def backup_of(save: Path) -> Path:
    """A second copy, from which a save that was damaged anywhere can be recovered."""
    return save.parent.parent / "backups" / save.name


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
        self._path = save.parent.parent / "locks" / f"{save.stem}.lock"
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._file = self._path.open("ab")
        try:
            _lock(self._file)
        except (BlockingIOError, PermissionError):
            self._file.close()
            raise InUse from None
        except OSError:
            pass  # a file system without locks: `Save` still notices a file that has changed

    def release(self, forget: bool = False) -> None:
        self._file.close()
        if forget:
            with suppress(OSError):
                self._path.unlink()


def _lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # Not `msvcrt.locking`, which under Wine does not say why it failed.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
        if not ctypes.WinDLL("kernel32", use_last_error=True).LockFile(handle, 0, 0, 1, 0):
            raise ctypes.WinError(ctypes.get_last_error())
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def delete(save: Path) -> None:
    """Raises `InUse` or OSError."""
    lock = SaveLock(save)
    try:
        remove(save)
        remove(backup_of(save))
    finally:
        lock.release(forget=not save.exists())
