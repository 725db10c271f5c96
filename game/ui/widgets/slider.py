"""A slider and a scrollbar."""

import sys
from collections.abc import Callable, Hashable

from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.frame import Control, Frame


def slider(
    frame: Frame,
    key: Hashable,
    box: Box,
    share: float,
    slide: Callable[[float], object],
    nudge: Callable[[int], object],
) -> None:
    theme = frame.theme
    rail = centred(box.center, box.w - 24, 8)

    def drag(point: Point) -> None:
        slide(min(1.0, max(0.0, (point[0] - rail.x) / rail.w)))

    lit = frame.add(Control(key, box, steady=True, drag=drag, wheel=nudge, step=nudge))
    frame.panel(rail, theme.ground, theme.edge, 4)
    frame.rule(Box(rail.x + 2, rail.y + 2, max(0.0, rail.w * share - 4), 4))
    knob = centred((rail.x + rail.w * share, rail.centery), *[min(20, box.h)] * 2)
    frame.panel(knob, theme.highlight if lit else theme.text, theme.ink, 10)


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

        def move(steps: int) -> None:
            go(self.rows(count, shown).start + steps)

        frame.add(Control((self.key, "wheel"), box, wheel=lambda turn: move(-turn)))
        lit = frame.add(Control((self.key, "bar"), bar, steady=True, drag=drag, step=move))
        frame.panel(inset(bar, 4, 0), (*theme.accent_dark, 60), radius=3)
        thumb = Box(bar.x + 3, bar.y + (bar.h - length) * rows.start / most, 8, round(length))
        frame.panel(thumb, theme.accent_light if lit else theme.accent_dark, radius=4)
        return rows
