"""A small JSON file that must outlast kills, full disks, a second window and a later release.

It is changed under a lock and replaced whole. A copy lies in `backups/` beside it.
"""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from game.storage.disk import remove_drafts, write_whole

T = TypeVar("T")

_LOCK_SECONDS = 5
_MOST_BYTES = 1 << 25


class UnusableFile(Exception):
    """Neither the file nor its backup can be used. Both are left as they are."""

    def __init__(self, path: Path, cause: Literal["damaged", "newer"]) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause = path, cause


@dataclass(frozen=True)
class GuardedFile(Generic[T]):
    """`parse` gets the keys beside `format`. It raises KeyError, TypeError or ValueError for damage."""

    path: Path
    format: int
    empty: Callable[[], T]
    parse: Callable[[dict[str, Any]], T]
    dump: Callable[[T], dict[str, Any]]

    @property
    def backup(self) -> Path:
        return self.path.parent / "backups" / self.path.name

    def read(self) -> T:
        """Raises `UnusableFile` or OSError. It never writes."""
        return self.read_and_check()[0]

    def read_and_check(self) -> tuple[T, bool]:
        """Also whether the file is damaged, so that this is what its backup holds."""
        is_damaged = False
        for path in (self.path, self.backup):
            try:
                return self._load(path), is_damaged
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (KeyError, TypeError, ValueError, AttributeError, RecursionError):
                is_damaged = True
        if is_damaged:
            raise UnusableFile(self.path, "damaged")
        return self.empty(), False

    def _load(self, path: Path) -> T:
        with path.open("rb") as file:
            data = json.loads(file.read(_MOST_BYTES))
        number = data.pop("format")
        if type(number) is not int or number < 1:
            raise ValueError(number)
        if number > self.format:
            raise UnusableFile(path, "newer")
        return self.parse(data)

    @contextmanager
    def changing(self) -> Iterator[T]:
        """Yields the latest content, to be changed in place. Raises `UnusableFile` or OSError.

        A damaged file whose backup is sound is first moved to `removed/`.
        """
        with self.lock():
            content, is_damaged = self.read_and_check()
            yield content
            data = json.dumps({"format": self.format, **self.dump(content)}).encode()
            if is_damaged:
                self._move_away(self.path)
            for path in (self.path, self.backup):
                remove_drafts(path)
            write_whole(self.path, data)
            with suppress(OSError):  # the change is made, and the next one renews the backup
                write_whole(self.backup, data)

    def set_aside(self) -> None:
        """Moves the file and its backup to `removed/`, so that it begins empty. Raises OSError."""
        with self.lock():
            self._move_away(self.backup, self.path)

    def _move_away(self, *paths: Path) -> None:
        folder = self.path.parent / "removed" / secrets.token_hex(4)
        for path in filter(Path.exists, paths):
            target = folder / path.relative_to(self.path.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.rename(target)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """The system's lock, which ends with the process. Raises OSError, also after a long wait."""
        from filelock import FileLock  # here, so that the start does not wait for it

        path = self.path.parent / "locks" / f"{self.path.name}.lock"
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path, timeout=_LOCK_SECONDS):
            yield
