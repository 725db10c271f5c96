"""A short queue that draws large pictures while the window is idle."""

import time
from collections import deque
from collections.abc import Callable, Iterator

from game.ui.core.canvas import Canvas

Preload = Callable[[Canvas], Iterator[None]]
"""Fills the picture cache, and yields after each slice of work. No result depends on it."""


class PreloadQueue:
    """`scratch` gives a canvas with the window's scale and cache, whose drawing goes nowhere."""

    def __init__(self, scratch: Callable[[], Canvas]) -> None:
        self._scratch = scratch
        self._ordered: deque[Preload] = deque(maxlen=2)  # older ones are for boards that have been left
        self._work: list[Iterator[None]] = []

    def order(self, preload: Preload) -> None:
        self._ordered.appendleft(preload)
        self.restart()

    def restart(self) -> None:
        """A resize empties the cache. What is still cached costs nothing to do again."""
        self._work = [preload(self._scratch()) for preload in self._ordered]

    def forget(self) -> None:
        self._ordered.clear()
        self.restart()

    def __bool__(self) -> bool:
        return bool(self._work)

    def work_until(self, deadline: float) -> None:
        while self._work and time.perf_counter() < deadline:
            try:
                next(self._work[0])
            except StopIteration:
                del self._work[0]
