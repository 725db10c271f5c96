"""Opening a save, and finding the last good position in a damaged one. Nothing here writes."""

from dataclasses import dataclass
from pathlib import Path

from game.files.decoding import read_bytes
from game.files.problems import Place, Problem, Refused
from game.files.records import MOST_BYTES, Record, RefusedMove, read_record
from game.files.saves.folder import twin_of

_TRIES = 3


@dataclass(frozen=True)
class Opened:
    """With a `problem`, `record` is the last good position, if there is one."""

    path: Path
    record: Record | None
    problem: Problem | None = None

    @property
    def is_newer(self) -> bool:
        return self.record is None and self.problem is not None and self.problem.cause == "newer_format"


def open_save(path: Path) -> Opened:
    data, own = _read(path)
    try:
        twin_data = read_bytes(twin_of(path), MOST_BYTES, Place(str(path)))
    except Refused:
        return own
    if twin_data == data:
        return own
    twin = _salvage(twin_data, path)
    if own.problem:
        return Opened(path, max(twin.record, own.record, key=_length), own.problem)
    # Damage that still reads as a record: cut at the end of a line, or a move turned into a comment.
    if _length(twin.record) > _length(own.record) or (twin_data.startswith(data) and b"\nmoves:" not in data):
        return Opened(
            path, twin.record or own.record, Problem(Place(str(path), data.count(b"\n") + 1), "cut_short")
        )
    return own


def _read(path: Path) -> tuple[bytes, Opened]:
    try:
        data = read_bytes(path, MOST_BYTES, Place(str(path)))
    except Refused as refused:
        return b"", Opened(path, None, refused.problems[0])
    return data, _salvage(data, path)


def _salvage(data: bytes, path: Path) -> Opened:
    """Drop lines from the first fault on, for as long as the board and the players are left whole."""
    first: Problem | None = None
    for _ in range(_TRIES):
        try:
            return Opened(path, read_record(data, str(path)), first)
        except RefusedMove as refused:
            return Opened(path, refused.record, first or refused.problems[0])
        except Refused as refused:
            first = first or refused.problems[0]
            data = b"".join(data.splitlines(keepends=True)[: refused.problems[0].place.line - 1])
            if b"\nmoves:" not in data:
                break
    return Opened(path, None, first)


def _length(record: Record | None) -> int:
    return -1 if record is None else len(record.moves)
