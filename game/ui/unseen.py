"""Drawing a scene where nobody sees it, a few milliseconds at a time, to fill the caches."""

import time
from collections.abc import Callable, Hashable, Iterator
from copy import copy

import pygame

from game.ui.art.palette import RGB, WHITE
from game.ui.boxes import Box, Point
from game.ui.canvas import GILDED, Canvas
from game.ui.page import Attention, Page
from game.ui.stack import Host, Stack

_SLICE = 0.002


def stand_in(app: Host) -> Host:
    """An app on which rehearsed scenes can open no dialogs, give no notice and order no chores."""
    double = copy(app)
    double.stack = Stack()
    vars(double).update(page=None, prepare=lambda chore: None, notify=lambda text, warning=False: None)
    return double


def rehearse(canvas: Canvas, draw: Callable[[Page], object]) -> Iterator[None]:
    """Draw until time is up, and begin again in the next step: what has been drawn once is quick."""
    steps_done = 0
    while True:
        yield
        page = _Unseen(canvas, steps_done)
        try:
            draw(page)
        except _TimeUp:
            steps_done = page.steps - 1
        else:
            return


def draft(app: Host, canvas: Canvas) -> Iterator[None]:
    """Paint what a `stand_in`'s stack shows, for the screen to copy from. It should have been rehearsed."""
    yield
    page = Page(canvas.surface, canvas.sprites, Attention())
    app.stack.draw(page)
    yield from app.screen.drafting(page.strokes)


class _TimeUp(Exception):
    pass


class _Unseen(Page):
    """Its time runs from the first step that the last attempt did not make."""

    def __init__(self, canvas: Canvas, steps_done: int) -> None:
        super().__init__(canvas.surface, canvas.sprites, Attention())
        self.steps, self._steps_done, self._deadline = 0, steps_done, 0.0
        self._untimed = copy(canvas)

    def at(self, point: Point) -> tuple[int, int]:
        """Every step asks where it goes, so this is the place to stop."""
        self.steps += 1
        if self.steps <= self._steps_done + 1:
            self._deadline = time.perf_counter() + _SLICE
        elif time.perf_counter() > self._deadline:
            raise _TimeUp
        return super().at(point)

    def icon(self, name: str, centre: Point, size: float, colour: RGB | None = GILDED) -> None:
        if colour is GILDED:  # in two steps, as a large one is slow
            super().icon(name, centre, size, WHITE)
        super().icon(name, centre, size, colour)

    def painted(self, box: Box, paint: Callable[[Canvas], object], opaque: bool = False) -> pygame.Surface:
        """Never interrupted, since half a picture cannot be kept."""
        return self._untimed.painted(box, paint, opaque)

    def kept(
        self, key: Hashable, box: Box, paint: Callable[[Canvas], object], opaque: bool = False
    ) -> pygame.Surface:
        """The parts first, which can be interrupted, and then the whole."""
        if not self.holds(key, box):
            steps = self.steps
            paint(self)
            self._untimed.kept(key, box, paint, opaque)
            self.steps = self._steps_done = steps  # the next attempt will not take its steps
        return self._untimed.kept(key, box, paint, opaque)
