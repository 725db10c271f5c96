"""A list or a grid that scrolls."""

import sys
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from game.ui.core.boxes import Box, Cutter, Point, columns, inset
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Corner, Gap

T = TypeVar("T")


class Scroll:
    """Which of a list's rows are shown."""

    def __init__(self, key: str, at_end: bool = False) -> None:
        self.key = key
        self.first = sys.maxsize if at_end else 0
        self._centred = False

    def centre_on(self, row: int) -> None:
        self.first, self._centred = row, True

    def rows(self, count: int, shown: int) -> range:
        first = max(0, min(self.first - shown // 2 * self._centred, count - shown))
        return range(first, min(count, first + shown))

    def cells(
        self, frame: Frame, box: Box, items: Sequence[T], height: float, gap: float = 0, across: int = 1
    ) -> Iterator[tuple[int, T, Box]]:
        """Each item that is in view, with its index and its cell. The bar is drawn if it is needed."""
        count, room = ceil(len(items) / across), max(1, int((box.h + gap + 0.5) // (height + gap)))
        shown, cut = self.draw(frame, box, count, room), Cutter(box)
        cut.right(Gap.WIDE if count > room else 0)
        for row in shown:
            indices = range(row * across, min(len(items), (row + 1) * across))
            for index, cell in zip(indices, columns(cut.top(height, gap), across, gap), strict=False):
                yield index, items[index], cell

    def draw(self, frame: Frame, box: Box, count: int, shown: int) -> range:
        """Draws the bar at the right edge of `box` if it is needed, and returns the rows to show."""
        theme = frame.theme
        most, rows = count - shown, self.rows(count, shown)
        if most <= 0:
            return rows
        bar = Box(box.right - 14, box.y, 14, box.h)
        length = max(26.0, bar.h * shown / count)

        def go(first: int) -> None:
            self.first, self._centred = first, False

        def drag(point: Point) -> None:
            go(round((point[1] - bar.y - length / 2) / max(1.0, bar.h - length) * most))

        def move(steps: int) -> bool:
            before = self.rows(count, shown)
            go(before.start + steps)
            return self.rows(count, shown) != before

        frame.add(Control((self.key, "wheel"), box, wheel=lambda turn: move(-turn), row=box.h / shown))
        lit = frame.add(Control((self.key, "bar"), bar, steady=True, drag=drag, step=move, is_fine=True))
        frame.panel(inset(bar, Gap.TIGHT, 0), (*theme.accent_dark, 60), radius=Corner.PAPER)
        thumb = Box(bar.x + 3, bar.y + (bar.h - length) * rows.start / most, 8, round(length))
        frame.panel(thumb, theme.accent_light if lit else theme.accent_dark, radius=Corner.PAPER)
        return rows
