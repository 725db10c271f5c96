"""A short queue that draws large pictures while the window is idle."""

from collections.abc import Callable, Iterator

from game import clock
from game.ui.core.canvas import Canvas

Preload = Callable[[Canvas], Iterator[None]]
"""Fills the picture cache, and yields after each slice of work. No result depends on it."""


class PreloadQueue:
    """`scratch` gives a canvas with the window's scale and cache, whose drawing goes nowhere."""

    def __init__(self, scratch: Callable[[], Canvas]) -> None:
        self._scratch = scratch
        self._ordered: Preload | None = None
        self._work: Iterator[None] | None = None

    def order(self, preload: Preload) -> None:
        """Order a preload. It replaces the last one, which was for a screen that has been left."""
        self._ordered = preload
        self.restart()

    def restart(self) -> None:
        """A resize empties the cache. What is still cached costs nothing to do again."""
        self._work = self._ordered(self._scratch()) if self._ordered else None

    def forget(self) -> None:
        self._ordered = self._work = None

    def __bool__(self) -> bool:
        return self._work is not None

    def work_until(self, deadline: float) -> None:
        while self._work and clock.stopwatch() < deadline:
            try:
                next(self._work)
            except StopIteration:
                self._work = None
