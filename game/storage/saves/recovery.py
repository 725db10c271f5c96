"""Opening a save, and finding the last good position in a damaged one. Nothing here writes."""

from dataclasses import dataclass
from pathlib import Path

from game.formats.reading.decoding import read_bytes
from game.formats.reading.problems import Place, Problem, Refused
from game.formats.records import MOST_BYTES, Record, RefusedMove, read_record, record_text
from game.storage.saves.branches import with_pictures
from game.storage.saves.folder import backup_of
from game.storage.saves.ownership import own_seats_in

_TRIES = 4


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
    opened = _open(path)
    if opened.record:
        opened.record.own_seats = own_seats_in(path)
    return opened


def _open(path: Path) -> Opened:
    data, own = _read(path)
    try:
        backup_data = with_pictures(read_bytes(backup_of(path), MOST_BYTES, Place(str(path))))
    except Refused:
        return own
    if backup_data == data or (data.startswith(backup_data) and not own.problem):
        return own
    backup = _salvage(backup_data, path)
    if own.problem or own.record is None:
        return Opened(path, max(backup.record, own.record, key=_length), own.problem)
    if (
        backup.problem
        or backup.record is None
        or record_text(own.record).startswith(record_text(backup.record))
    ):
        return own
    # Damage that still reads as a record: a cut at the end of a line, or one digit for another.
    pairs = enumerate(zip(data, backup_data, strict=False))
    alike = next((at for at, (one, other) in pairs if one != other), len(data))
    cause = "cut_short" if alike == len(data) else "unlike_backup"
    return Opened(path, backup.record, Problem(Place(str(path), data.count(b"\n", 0, alike) + 1), cause))


def _read(path: Path) -> tuple[bytes, Opened]:
    try:
        data = with_pictures(read_bytes(path, MOST_BYTES, Place(str(path))))
    except Refused as refused:
        return b"", Opened(path, None, refused.problems[0])
    return data, _salvage(data, path)


def _salvage(data: bytes, path: Path) -> Opened:
    """Return what can be read of a save. The game writes UTF-8, so another byte among the moves is damage."""
    opened = _up_to_first_fault(data, path)
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        sound = data[: data.rfind(b"\n", 0, error.start) + 1]
        if opened.problem and b"\nmoves:" in sound:
            problem = Problem(Place(str(path), sound.count(b"\n") + 1), "encoding")
            return Opened(path, _up_to_first_fault(sound, path).record, problem)
    return opened


def _up_to_first_fault(data: bytes, path: Path) -> Opened:
    """Drop lines from the first fault on, for as long as the board and the players are left whole."""
    first: Problem | None = None
    for _ in range(_TRIES):
        try:
            record = read_record(data, str(path))
        except RefusedMove as refused:
            return Opened(path, refused.record, first or refused.problems[0])
        except Refused as refused:
            first = first or refused.problems[0]
            data = b"".join(data.splitlines(keepends=True)[: refused.problems[0].place.line - 1])
            if b"\nmoves:" not in data:
                break
        else:
            if b"\nboard:\n" in data and b"\nmoves:" not in data:  # part of a board can pass for a board
                return Opened(path, None, Problem(Place(str(path), data.count(b"\n") + 1), "cut_short"))
            return Opened(path, record, first)
    return Opened(path, None, first)


def _length(record: Record | None) -> int:
    return -1 if record is None else len(record.moves)
