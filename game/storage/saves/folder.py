"""Where saves lie, the names that players give them, and who may write to one."""

from contextlib import suppress
from pathlib import Path

from game.storage.disk import remove, write_whole
from game.storage.home import home

LONGEST_NAME = 24


def saves_folder() -> Path:
    return home() / "saves"


def branches_folder() -> Path:
    return home() / "branches"


def find_save(name: str) -> Path:
    """Return the path of the save or the branch of this name. It may not exist."""
    save, branch = (folder / Path(name).name for folder in (saves_folder(), branches_folder()))
    return branch if branch.is_file() and not save.exists() else save


def owner_file_of(save: Path) -> Path:
    return save.parent.parent / "own" / f"{save.stem}.txt"


def backup_of(save: Path) -> Path:
    """A second copy, from which a save that was damaged anywhere can be recovered."""
    return save.parent.parent / "backups" / save.name


def name_file_of(save: Path) -> Path:
    """Return the file with a save's name. It is apart, so that every release can read the record."""
    return save.parent.parent / "names" / f"{save.stem}.txt"


def left_mark_of(save: Path) -> Path:
    """Return the empty file that says that going back has left a save behind."""
    return save.parent.parent / "left" / f"{save.stem}.txt"


def saved_games() -> list[Path]:
    """Return the saves and branches, the most recently played first."""
    dated = {}
    for folder in (branches_folder(), saves_folder()):  # a kill can leave a game in both
        with suppress(OSError):
            for path in folder.glob("[!.]*.yaml"):
                with suppress(OSError):
                    dated[path.name] = path.stat().st_mtime_ns, path
    return [path for _, path in sorted(dated.values(), reverse=True)]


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

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self, forget: bool = False) -> None:
        self._file.close()
        if forget:
            with suppress(OSError):
                self._path.unlink()


def name_of(save: Path) -> str:
    """Return the name that a player gave a save, or an empty text."""
    try:
        with name_file_of(save).open(encoding="utf-8", errors="replace") as file:
            return file.readline(LONGEST_NAME).strip()
    except OSError:
        return ""


def rename(save: Path, name: str) -> None:
    """Name a save, or with an empty text remove its name. Raises OSError."""
    if name.strip():
        write_whole(name_file_of(save), name.strip().encode(errors="replace"), wait=False)
    else:
        remove(name_file_of(save))
