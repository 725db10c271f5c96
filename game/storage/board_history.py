"""A board's earlier versions and the editor's notes on it, in `history/`. A full disk only costs those."""

import json
from contextlib import suppress
from hashlib import blake2b
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from game import clock
from game.storage.disk import remove, write_whole
from game.storage.home import home

MOST_VERSIONS = 50
_MOST_NOTES = 500


class BoardVersion(NamedTuple):
    when: float
    content: bytes


class BoardHistory:
    def __init__(self, board: Path) -> None:
        place = board.resolve()
        place = place.relative_to(base) if place.is_relative_to(base := home().resolve()) else place
        self.folder = (
            home() / "history" / blake2b(ascii(place.as_posix()).encode(), digest_size=8).hexdigest()
        )
        self._notes: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            self._notes = dict(json.loads((self.folder / "notes.json").read_bytes()))

    def _files(self) -> list[Path]:
        """The oldest first."""
        return sorted(path for path in self.folder.glob("*.yaml") if path.stem.isdecimal())

    def versions(self) -> list[BoardVersion]:
        """The latest first."""
        found = []
        for path in reversed(self._files()):
            with suppress(OSError):
                found.append(BoardVersion(int(path.stem) / 10**9, path.read_bytes()))
        return found

    def keep(self, content: bytes) -> None:
        with suppress(OSError):
            files = self._files()
            if files and files[-1].read_bytes() == content:
                return
            when = max([int(clock.now() * 1e9), *(int(path.stem) + 1 for path in files[-1:])])
            write_whole(self.folder / f"{when:020}.yaml", content, wait=False)
            if len(files) >= MOST_VERSIONS:
                remove(_least_missed(files))

    def note(self, *key: object) -> Any:
        """What an edit has set aside, for its opposite to bring back. None if there is nothing."""
        return self._notes.get(json.dumps(key))

    def set_note(self, *key: object, to: Any) -> None:
        self._notes.pop(name := json.dumps(key), None)
        self._notes = dict([*self._notes.items(), (name, to)][-_MOST_NOTES:])
        with suppress(OSError):
            write_whole(self.folder / "notes.json", json.dumps(self._notes).encode(), wait=False)


def _least_missed(files: list[Path]) -> Path:
    """Pick a version to drop: of the older half, the one closest in time to the version before it."""
    older = files[: len(files) // 2]
    return min(pairwise(older), key=lambda pair: int(pair[1].stem) - int(pair[0].stem))[1]
