"""A place in the board that is being edited."""

from dataclasses import dataclass
from typing import Any

from game.editing.data import GONE, Steps, as_list, as_mapping, at, put
from game.editing.document import BoardDocument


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

    def remove(self) -> None:
        """In a section that is inherited entry by entry, only `none` takes an entry back."""
        is_inherited = "extends" in self.document.data and self.steps[:-1] in (("rules",), ("look",))
        self.set("none" if is_inherited else GONE)

    def insert(self, index: int, value: Any) -> None:
        items = as_list(self.value)
        self.set([*items[:index], value, *items[index:]])

    def append(self, value: Any) -> None:
        self.insert(len(self.items), value)
