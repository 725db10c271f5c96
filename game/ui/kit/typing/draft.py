"""A text of several lines while it is typed: its cursor, its selection and its own undo."""

import re
from itertools import accumulate

from game.ui.core.text.letters import clusters

_WORD = re.compile(r"\w+|[^\w\s]+")


class TextDraft:
    """The selection runs from `anchor` to `cursor`."""

    def __init__(self, text: str, most: int) -> None:
        self.text, self.most = text, most
        self.cursor = self.anchor = len(text)
        self._undoable: list[tuple[str, int]] = []
        self._redoable: list[tuple[str, int]] = []

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.cursor)))

    def go(self, place: int, selecting: bool = False) -> None:
        self.cursor = place
        self.anchor = self.anchor if selecting else place

    def beside(self, step: int, by_word: bool = False) -> int:
        """The place one letter or word before the cursor, or after it."""
        if by_word:
            stops = [found.end() if step > 0 else found.start() for found in _WORD.finditer(self.text)]
        else:
            stops = list(accumulate(map(len, clusters(self.text))))
        if step > 0:
            return next((stop for stop in stops if stop > self.cursor), len(self.text))
        return next((stop for stop in reversed(stops) if stop < self.cursor), 0)

    def select_word(self) -> None:
        for found in _WORD.finditer(self.text):
            if found.start() <= self.cursor <= found.end():
                self.anchor, self.cursor = found.span()
                return

    def insert(self, new: str) -> bool:
        """In place of the selection. Returns whether all of it had room."""
        start, stop = self.selection.start, self.selection.stop
        fitting = new[: max(0, self.most - len(self.text) + stop - start)]
        if fitting or (start != stop and not new):
            self._undoable.append((self.text, self.cursor))
            self._redoable.clear()
            self.text = self.text[:start] + fitting + self.text[stop:]
            self.go(start + len(fitting))
        return fitting == new

    def delete(self, step: int, by_word: bool) -> None:
        if self.anchor == self.cursor:
            self.anchor = self.beside(step, by_word)
        self.insert("")

    def undo(self) -> None:
        self._step(self._undoable, self._redoable)

    def redo(self) -> None:
        self._step(self._redoable, self._undoable)

    def _step(self, source: list[tuple[str, int]], target: list[tuple[str, int]]) -> None:
        if source:
            target.append((self.text, self.cursor))
            self.text, cursor = source.pop()
            self.go(cursor)
