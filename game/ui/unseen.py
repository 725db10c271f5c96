"""Drawing a scene where nobody sees it, a few milliseconds at a time, to fill the caches."""

import time
from collections.abc import Callable, Hashable, Iterator
from copy import copy

import pygame

from game.ui.art.palette import RGB, WHITE
from game.ui.boxes import Box, Point
from game.ui.canvas import GILDED, Canvas
from game.ui.page import Attention, Page

_SLICE = 0.004


def rehearse(canvas: Canvas, draw: Callable[[Page], object]) -> Iterator[None]:
    """Draw until time is up, and begin again in the next step: what has been drawn once is quick."""
    strokes_done = 0
    while True:
        yield
        page = _Unseen(canvas, strokes_done)
        try:
            draw(page)
        except _TimeUp:
            strokes_done = page.strokes - 1
        else:
            return


class _TimeUp(Exception):
    pass


class _Unseen(Page):
    """Its time runs from the first stroke that the last attempt did not make."""

    def __init__(self, canvas: Canvas, strokes_done: int) -> None:
        super().__init__(canvas.surface, canvas.sprites, Attention())
        self.scale, self.whole, self.frame = canvas.scale, canvas.whole, canvas.frame
        self.strokes, self._strokes_done, self._deadline = 0, strokes_done, 0.0
        self._untimed = copy(canvas)

    def at(self, point: Point) -> tuple[int, int]:
        """Every stroke asks where it goes, so this is the place to stop."""
        self.strokes += 1
        if self.strokes <= self._strokes_done + 1:
            self._deadline = time.perf_counter() + _SLICE
        elif time.perf_counter() > self._deadline:
            raise _TimeUp
        return super().at(point)

    def icon(self, name: str, centre: Point, size: float, colour: RGB | None = GILDED) -> None:
        if colour is GILDED:  # in two strokes, as a large one is slow
            super().icon(name, centre, size, WHITE)
        super().icon(name, centre, size, colour)

    def painted(self, box: Box, paint: Callable[[Canvas], object], opaque: bool = False) -> pygame.Surface:
        """Never interrupted, since half a picture cannot be kept."""
        return self._untimed.painted(box, paint, opaque)

    def cached(
        self, key: Hashable, box: Box, paint: Callable[[Canvas], object], opaque: bool = False
    ) -> None:
        """The parts first. Only a ground is then put together: the real scene will differ in the rest."""
        if self.holds(key, box):
            super().cached(key, box, paint, opaque)
            return
        strokes = self.strokes
        paint(self)
        if opaque:
            super().cached(key, box, paint, opaque)
            self.strokes = self._strokes_done = strokes  # the next attempt will not make its strokes
