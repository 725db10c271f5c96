"""A small file that must outlast kills, full disks, damage, a second window and a later release.

It is changed under a lock and replaced whole. A copy lies in `backups/` beside it.
"""

import json
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar
from zlib import crc32

from game.storage.disk import locked, remove_drafts, write_whole

T = TypeVar("T")

DAMAGE = (KeyError, TypeError, ValueError, AttributeError, RecursionError)
_MOST_BYTES = 1 << 25


class UnusableFile(Exception):
    """Neither the file nor its backup can be used. Both are left as they are."""

    def __init__(self, path: Path, cause: Literal["damaged", "newer"]) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause = path, cause


class Store(Generic[T]):
    """A subclass says how its content is written. `was_restored` is set once the backup has stood in."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.was_restored = False

    def empty(self) -> T:
        raise NotImplementedError

    def decode(self, data: bytes) -> T:
        """Raises one of `DAMAGE`, or `UnusableFile`."""
        raise NotImplementedError

    def encode(self, content: T) -> bytes:
        raise NotImplementedError

    def is_belied_by(self, data: bytes, backup: bytes) -> bool:
        """Whether a file that reads well is damaged all the same."""
        return False

    def salvage(self, damaged: bytes, backup: T | None) -> T:
        """What stands in for a damaged file."""
        if backup is None:
            raise UnusableFile(self.path, "damaged")
        return backup

    @property
    def backup(self) -> Path:
        return self.path.parent / "backups" / self.path.name

    @property
    def exists(self) -> bool:
        return self.path.exists() or self.backup.exists()

    def read(self) -> T:
        """Raises `UnusableFile` or OSError. It never writes."""
        return self._read()[0]

    def _read(self) -> tuple[T, bool]:
        """Return the contents, and whether the file itself is sound."""
        data, spare = _content(self.path), None
        with suppress(OSError):
            spare = _content(self.backup)
        if data is None and spare is None:
            return self.empty(), True
        own = self._decoded(data)
        if own is not None and not self.is_belied_by(data or b"", spare or b""):
            return own, True
        if (backup := self._decoded(spare)) is None and own is not None:
            return own, True
        content = self.salvage(data or b"", backup)
        self.was_restored |= backup is not None
        return content, False

    def _decoded(self, data: bytes | None) -> T | None:
        with suppress(*DAMAGE):
            return None if data is None else self.decode(data)
        return None

    @contextmanager
    def changing(self) -> Iterator[T]:
        """Yields the latest content, to be changed in place. Raises `UnusableFile` or OSError.

        A damaged file is first moved to `removed/`.
        """
        with self._lock():
            content, is_sound = self._read()
            yield content
            data = self.encode(content)
            if not is_sound:
                self._move_away(self.path)
            for path in (self.path, self.backup):
                remove_drafts(path)
            if data == _content(self.path) and self._is_backed_up(data):
                return
            write_whole(self.path, data)
            with suppress(OSError):  # the change is made, and the next one renews the backup
                write_whole(self.backup, data)

    def _is_backed_up(self, data: bytes) -> bool:
        with suppress(OSError):
            return data == _content(self.backup)
        return False

    def mend(self) -> None:
        """Write back what the backup had, so that the player is told only once. It may fail."""
        if self.was_restored:
            with suppress(OSError, UnusableFile), self.changing():
                pass
            self.was_restored = False

    def set_aside(self) -> None:
        """Moves the file and its backup to `removed/`, so that it begins empty. Raises OSError."""
        with self._lock():
            self._move_away(self.backup, self.path)

    def _move_away(self, *paths: Path) -> None:
        folder = self.path.parent / "removed" / secrets.token_hex(4)
        for path in filter(Path.exists, paths):
            target = folder / path.relative_to(self.path.parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            path.rename(target)

    def _lock(self) -> AbstractContextManager[None]:
        return locked(self.path.parent / "locks" / f"{self.path.name}.lock")


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(_MOST_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return None


class JsonStore(Store[T]):
    """A dataclass with a checksum, so that one digit turned into another does not pass for sound."""

    FORMAT = 1

    def parse(self, content: dict[str, Any]) -> T:
        """Raises one of `DAMAGE`."""
        raise NotImplementedError

    def decode(self, data: bytes) -> T:
        top = json.loads(data)
        if type(number := top.pop("format")) is not int or number < 1:
            raise ValueError(number)
        if number > self.FORMAT:
            raise UnusableFile(self.path, "newer")
        if "checksum" not in top:
            return self.parse_unchecked(top)
        if top["checksum"] != _checksum(top["content"]):
            raise ValueError("wrong checksum")
        return self.parse(top["content"])

    def parse_unchecked(self, top: dict[str, Any]) -> T:
        """Parse a file that a release wrote without a checksum."""
        raise KeyError("checksum")

    def data_of(self, content: Any) -> dict[str, Any]:
        """A person's portrait is left out. `people.json` alone keeps those, in a part of their own."""
        return asdict(content, dict_factory=lambda pairs: {k: v for k, v in pairs if k != "portrait"})

    def encode(self, content: T) -> bytes:
        data = self.data_of(content)
        return json.dumps({"format": self.FORMAT, "checksum": _checksum(data), "content": data}).encode()


def _checksum(content: object) -> int:
    return crc32(json.dumps(content).encode())


def checked(value: object, kind: type[T]) -> T:
    """Return the value, or raise one of `DAMAGE` if it is of another type."""
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
