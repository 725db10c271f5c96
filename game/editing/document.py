"""The file is the one truth: every change is written to it, and then read back from it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ruamel.yaml.error import YAMLError

from game.editing.data import Data, Steps, at, node_of
from game.editing.resolving import resolved_data
from game.editing.yaml_text import YamlText
from game.formats.boards import MOST_BYTES, read_source
from game.formats.games import FORMATS
from game.formats.options import read_value
from game.formats.reading.decoding import decode, read_bytes
from game.formats.reading.nodes import parse
from game.formats.reading.problems import Place, Problem, Refused
from game.formats.reading.reader import Reader
from game.formats.warnings import warnings_in
from game.rules.declaring import Money, Name
from game.rules.model import Board
from game.rules.spelling import keyword
from game.storage.disk import write_whole


class BoardDocument:
    """`board` is None while there are `problems`. Unless it `is_editable`, `data` is the last that was."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.data: Data = {}
        self.version = 0  # counts the readings
        self.failure: OSError | None = None  # of the last change
        self.was_overtaken = False  # the last change was dropped, as the file had been changed from outside
        self.undoable: list[bytes] = []
        self.redoable: list[bytes] = []
        self._bytes: bytes | None = None
        self._text: YamlText | None = None
        self.reload()

    @property
    def game(self) -> str:
        return keyword(str(self.data.get("game")))

    def reload(self) -> None:
        """After a change from outside there is nothing to undo, as that would overwrite it."""
        self.board: Board | None = None
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.is_editable, self.lines = False, list[str]()
        self._places: dict[Place, Steps] = {}
        self._values: dict[tuple[Any, Steps], Any] = {}
        self.version += 1
        known, self._bytes = self._bytes, None
        try:
            self._bytes = read_bytes(self.path, MOST_BYTES, Place(str(self.path)))
            if self._bytes != known:
                self._text, self.undoable, self.redoable = None, [], []
            self._read(self._bytes)
        except Refused as refused:
            self.problems = refused.problems

    def _read(self, content: bytes) -> None:
        text = decode(content, str(self.path))
        self.lines = text.split("\n")
        data, self._places = resolved_data(node := parse(text, str(self.path)))
        if keyword(str(data.get("game"))) in FORMATS:
            self.data, self.is_editable = data, True
        source = read_source(node)
        self.board, self.warnings = source.board, warnings_in(source)

    def place_of(self, problem: Problem) -> Steps:
        return self._places.get(problem.place, ())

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

    def change(self, data: Data) -> None:
        if data == self.data or not self._may_write():
            return
        assert self._bytes is not None
        before = self._bytes
        try:
            text = self._text or YamlText("\n".join(self.lines))
            text.change(self.data, data)
        except YAMLError as error:
            self.problems = self.problems or [Problem(Place(str(self.path)), "syntax", {"why": error})]
            self.is_editable = False
            self.version += 1
            return
        content = text.text.replace("\n", "\r\n" if b"\r\n" in before else "\n").encode()
        if content != before and self._write(content):
            self._text, self.undoable, self.redoable = text, [*self.undoable, before], []

    def undo(self) -> None:
        self._step(self.undoable, self.redoable)

    def redo(self) -> None:
        self._step(self.redoable, self.undoable)

    def join_steps(self, first: int) -> None:
        """All changes since there were `first` to undo become one, as for a word that is typed."""
        del self.undoable[first + 1 :]

    def _step(self, source: list[bytes], target: list[bytes]) -> None:
        if source and self._may_write() and (now := self._bytes) and self._write(source[-1]):
            source.pop()
            target.append(now)

    @property
    def is_outdated(self) -> bool:
        """Whether the file has been changed from outside."""
        try:
            return read_bytes(self.path, MOST_BYTES, Place("")) != self._bytes
        except Refused:
            return self._bytes is not None

    def _may_write(self) -> bool:
        self.was_overtaken = self.is_outdated
        if self.was_overtaken:
            self.reload()
        return self.is_editable and not self.was_overtaken

    def _write(self, content: bytes) -> bool:
        self._text = None
        try:
            write_whole(self.path.resolve(), content, wait=False)
        except OSError as error:
            self.failure = error
            return False
        self._bytes = content
        self.reload()
        return True
