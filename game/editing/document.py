"""A board file being edited, and its earlier versions. Each change is written to it and read back."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game import clock, progress
from game.formats.boards import MOST_BYTES, id_of, read_source
from game.formats.games import FORMATS
from game.formats.in_effect import PICTURE_KEYS
from game.formats.options import read_value
from game.formats.pictures.reading import picture_file
from game.formats.reading.decoding import decode, read_bytes
from game.formats.reading.nodes import parse, parse_board
from game.formats.reading.problems import Place, Problem, Refused, refusal
from game.formats.reading.reader import Reader
from game.formats.resolving import resolved_data, with_changes
from game.formats.warnings import warnings_in
from game.formats.writing.data import (
    Data,
    FileText,
    Steps,
    as_list,
    as_mapping,
    as_texts,
    at,
    each_text,
    node_of,
)
from game.formats.writing.rewriting import YamlText
from game.rules.declaring import Money, Name
from game.rules.model import Board
from game.rules.spelling import keyword
from game.storage.board_history import BoardHistory
from game.storage.disk import clear_old_drafts, remove_drafts, write_whole

_VERSION_EVERY = 120  # seconds of editing


@dataclass
class BoardReading:
    """A board's file at one moment. `data` is None unless it can be edited."""

    content: bytes | None = None
    lines: list[str] = field(default_factory=list)
    data: Data | None = None
    places: dict[Place, Steps] = field(default_factory=dict)
    board: Board | None = None
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def read_for_editing(path: Path, content: bytes | None = None) -> BoardReading:
    """Read a board file, or `content` in its place. It may run in a thread."""
    reading, file = BoardReading(), str(path)
    try:
        reading.content = read_bytes(path, MOST_BYTES, Place(file)) if content is None else content
        reading.lines = (text := decode(reading.content, file)).split("\n")
        data, reading.places = resolved_data(node := parse_board(text, file))
        reading.data = data if keyword(str(data.get("game"))) in FORMATS else None
        source = read_source(node)
        reading.board, reading.warnings = source.board, warnings_in(source)
    except Refused as refused:
        reading.problems = refused.problems
    return reading


def at_once(read: Callable[[], BoardReading], then: Callable[[BoardReading], None]) -> None:
    then(read())


class BoardDocument:
    """A board file open for editing, with undo.

    `board` is None while there are `problems`. While the file is not editable, `data` keeps its last value.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.history = path, BoardHistory(path)
        self.data: Data = {}
        self.run = at_once  # does the slow part of a change; the editor sends it to a thread
        self.version = 0  # counts the readings
        self.failure: OSError | Refused | None = None  # of the last change
        self.was_overtaken = False  # the last change was dropped, as the file had been changed from outside
        self.undoable: list[bytes] = []
        self.redoable: list[bytes] = []
        self._reading = BoardReading()
        self._previous: BoardReading | None = None  # before the last change
        self._kept_at: float | None = None
        with suppress(OSError):
            remove_drafts(path.resolve())
        clear_old_drafts(path.parent)
        self.reload()

    @property
    def game(self) -> str:
        return keyword(str(self.data.get("game")))

    @property
    def content(self) -> bytes | None:
        return self._reading.content

    def reload(self) -> None:
        self.take(read_for_editing(self.path))

    def take(self, reading: BoardReading) -> None:
        """Make a reading the current one. A change from outside clears undo, which would overwrite it."""
        got_id = {"id": (reading.data or {}).get("id")}
        has_only_got_an_id = (
            "id" not in self.data and reading.data == self.data | got_id
        )  # as Send writes one
        if reading.content != self.content and not has_only_got_an_id:
            self.keep_version()
            self.undoable, self.redoable, self._previous = [], [], None
        self._show(reading)

    def _show(self, reading: BoardReading) -> None:
        self._reading, self.version = reading, self.version + 1
        self.board, self.problems, self.warnings = reading.board, reading.problems, reading.warnings
        self.lines, self.is_editable = reading.lines, reading.data is not None
        self.data = reading.data or self.data
        self._values: dict[tuple[Any, Steps], Any] = {}

    def keep_version(self) -> None:
        """Put the file as it was last read into the history."""
        if self.content:
            self.history.keep(self.content)
            self._kept_at = clock.steady()

    def place_of(self, problem: Problem) -> Steps:
        return self._reading.places.get(problem.place, ())

    def read(self, kind: Any, steps: Steps) -> Any:
        """A value as the game reads it, or None if it is missing or faulty."""
        if (kind, steps) not in self._values:
            self._values[kind, steps] = None
            with suppress(Refused):
                self._values[kind, steps] = self.meaning(kind, at(self.data, steps))
        return self._values[kind, steps]

    def meaning(self, kind: Any, value: Any, in_chips: bool = False) -> Any:
        """What a value would mean in this board. Raises `Refused`."""
        reader = Reader(str(self.path))
        reader.currency = self.read(Name, ("currency",)) or ""
        reader.chip = (in_chips and self.read(Money, ("rules", "chip"))) or 1
        return read_value(reader, kind, node_of(value, Place(reader.file)))

    def change(self, data: Data, is_removal: bool = False) -> None:
        """Write `data` to the file. Only a removal drops comments; changing back restores the old text."""
        if (data := as_texts(data)) == self.data or not self.is_editable:
            return
        if (previous := self._previous) and previous.data == data:
            self.run(partial(read_for_editing, self.path, previous.content), self._change_to)
        else:
            self.run(partial(self._rewritten, data, is_removal), self._change_to)

    def _rewritten(self, data: Data, is_removal: bool) -> BoardReading:
        text = YamlText("\n".join(self.lines))
        own = each_text(with_changes(text.data, self.data, data), self._as_seen_from_here)
        if own.get("name") != text.data.get("name"):
            own.setdefault("id", id_of(self.path))
        line_end = "\r\n" if b"\r\n" in (self.content or b"") else "\n"
        written = text.saying(own, keeps_comments=not is_removal).replace("\n", line_end)
        return read_for_editing(self.path, written.encode())

    def _as_seen_from_here(self, text: str) -> str:
        """An inherited picture's link, for when its entry is written into this file."""
        if not (isinstance(text, FileText) and text.place and text.place.file != str(self.path)):
            return text
        with suppress(Refused, ValueError):
            if text.steps[-1] in PICTURE_KEYS and (file := picture_file(text.place, text.strip())):
                return FileText(Path(os.path.relpath(file, self.path.parent)).as_posix(), text.steps)
        return text

    def restore(self, earlier: BoardReading) -> None:
        """Go back to an earlier version. It can be undone, and what it replaces becomes a version too."""
        self.keep_version()
        self._change_to(earlier)

    def _change_to(self, reading: BoardReading) -> None:
        before = self.content
        if reading.content != before and self._write(reading):
            self.undoable, self.redoable = [*self.undoable, *filter(None, [before])], []

    def undo(self) -> None:
        self._step(self.undoable, self.redoable)

    def redo(self) -> None:
        self._step(self.redoable, self.undoable)

    def join_steps(self, first: int) -> None:
        """All changes since there were `first` to undo become one, as for a word that is typed."""
        del self.undoable[first + 1 :]

    def _step(self, source: list[bytes], target: list[bytes]) -> None:
        def go(reading: BoardReading) -> None:
            if (now := self.content) and self._write(reading):
                source.pop()
                target.append(now)

        if source:
            self.run(partial(read_for_editing, self.path, source[-1]), go)

    @property
    def is_outdated(self) -> bool:
        """Whether the file has been changed from outside."""
        try:
            return read_bytes(self.path, MOST_BYTES, Place("")) != self.content
        except Refused:
            return self.content is not None

    def _write(self, reading: BoardReading) -> bool:
        content, self.was_overtaken = reading.content or b"", self.is_outdated
        if self.was_overtaken:
            return False
        if len(content) > MOST_BYTES:
            self.failure = refusal(Place(""), "too_large", path=self.path.name, megabytes=MOST_BYTES >> 20)
            return False
        if self._kept_at is None or clock.steady() - self._kept_at > _VERSION_EVERY:
            self.keep_version()
        try:
            write_whole(self.path.resolve(), content, wait=False)
        except OSError as error:
            self.failure = error
            return False
        self._previous = self._reading
        self._show(reading)
        return True


class EarlierVersion(NamedTuple):
    """An earlier content of the file, with the top-level `sections` and the `fields` that differ now."""

    when: float
    content: bytes
    sections: list[str]
    fields: list[Any]  # each one text, or one for each language


def earlier_versions(document: BoardDocument) -> list[EarlierVersion]:
    """Return the file's earlier versions, the latest first, and each content once."""
    found, seen, now, file = [], {document.content}, document.data, str(document.path)
    for when, content in progress.each(document.history.versions()):
        if content not in seen:
            seen.add(content)
            then = now
            with suppress(Refused):
                then = resolved_data(parse(decode(content, file), file))[0]
            sections = [key for key in {**then, **now} if key != "id" and then.get(key) != now.get(key)]
            casinos = _casinos(now)
            fields = [one["casino"] for one in _casinos(then) if one not in casinos and one.get("casino")]
            found.append(EarlierVersion(when, content, sections, fields))
    return found


def _casinos(board: Data) -> list[Data]:
    areas = map(as_mapping, as_list(board.get("track")))
    return [field for area in areas for field in as_list(area.get("fields")) if isinstance(field, dict)]
