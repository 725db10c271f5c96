"""A place in the board that is being edited."""

from dataclasses import dataclass
from typing import Any

from game.editing.document import BoardDocument
from game.formats.writing.data import GONE, Steps, as_list, as_mapping, at, put, shown_text, with_text


@dataclass(frozen=True)
class BoardPart:
    """It need not exist yet: setting it makes it."""

    document: BoardDocument
    steps: Steps = ()

    def __getitem__(self, step: str | int) -> "BoardPart":
        return BoardPart(self.document, (*self.steps, step))

    @property
    def value(self) -> Any:
        return at(self.document.data, self.steps)

    @property
    def items(self) -> list["BoardPart"]:
        return [self[index] for index in range(len(as_list(self.value)))]

    @property
    def entries(self) -> dict[str, "BoardPart"]:
        return {key: self[key] for key in as_mapping(self.value)}

    def read(self, kind: Any) -> Any:
        return self.document.read(kind, self.steps)

    def set(self, value: Any) -> None:
        self.document.change(put(self.document.data, self.steps, value))

    def shown_text(self, language: str) -> str:
        """Return the text as it stands in the file. Of a text in several languages, the one that is shown."""
        return shown_text(self.value, language)

    def set_text(self, language: str, text: str) -> None:
        if text != self.shown_text(language):
            self.set(with_text(self.value, language, text))

    @property
    def identity(self) -> list[str | int]:
        """Return this part's path, with a casino's name for its place, so that it holds when the casino is
        moved.
        """
        if self.steps[:1] == ("track",) and len(self.steps) > 4:
            return [repr(at(self.document.data, (*self.steps[:4], "casino"))), *self.steps[4:]]
        return list(self.steps)

    def remove(self) -> None:
        """Remove this part.

        In a section that is inherited entry by entry, only `none` takes an entry back.
        """
        is_inherited = "extends" in self.document.data and self.steps[:-1] in (("rules",), ("look",))
        data = put(self.document.data, self.steps, "none" if is_inherited else GONE)
        self.document.change(data, is_removal=True)

    def insert(self, index: int, value: Any) -> None:
        items = as_list(self.value)
        self.set([*items[:index], value, *items[index:]])

    def append(self, value: Any) -> None:
        self.insert(len(self.items), value)
