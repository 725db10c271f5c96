"""Cutting up rectangles, in design units."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import TypeVar

from pygame import FRect

Box = FRect
Point = tuple[float, float]
_Subject = TypeVar("_Subject", bound=Hashable)
_Cell = TypeVar("_Cell")


def cut_once(cut: Callable[[_Subject, Box], Iterable[_Cell]]) -> Callable[[_Subject, Box], list[_Cell]]:
    """`lru_cache` for the cells of a box, which has no hash. They are shared, so do not move them."""
    kept = lru_cache(maxsize=6)(lambda subject, edges: list(cut(subject, Box(edges))))
    return lambda subject, box: kept(subject, tuple(box))


def inset(box: Box, x: float, y: float | None = None) -> Box:
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def centred(at: Point, width: float, height: float) -> Box:
    return Box(at[0] - width / 2, at[1] - height / 2, width, height)


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    width = (box.w - gap * (count - 1)) / max(1, count)
    return [Box(box.x + index * (width + gap), box.y, width, box.h) for index in range(count)]


def rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    height = (box.h - gap * (count - 1)) / max(1, count)
    return [Box(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def grid(box: Box, across: int, down: int, gap: float = 0) -> list[Box]:
    """Equal cells, row by row."""
    return [cell for row in rows(box, down, gap) for cell in columns(row, across, gap)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Cutter:
    """Hands out strips from the edges of a box; `rest` is what is left."""

    def __init__(self, box: Box) -> None:
        self.rest = box.copy()

    def top(self, height: float, gap: float = 0) -> Box:
        strip = Box(self.rest.x, self.rest.y, self.rest.w, height)
        self.rest = Box(strip.x, strip.bottom + gap, strip.w, self.rest.h - height - gap)
        return strip

    def bottom(self, height: float, gap: float = 0) -> Box:
        strip = Box(self.rest.x, self.rest.bottom - height, self.rest.w, height)
        self.rest = Box(strip.x, self.rest.y, strip.w, self.rest.h - height - gap)
        return strip

    def left(self, width: float, gap: float = 0) -> Box:
        strip = Box(self.rest.x, self.rest.y, width, self.rest.h)
        self.rest = Box(strip.right + gap, strip.y, self.rest.w - width - gap, strip.h)
        return strip

    def right(self, width: float, gap: float = 0) -> Box:
        strip = Box(self.rest.right - width, self.rest.y, width, self.rest.h)
        self.rest = Box(self.rest.x, strip.y, self.rest.w - width - gap, strip.h)
        return strip
