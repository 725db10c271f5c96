"""A slider, and the scrollbar that is its upright cousin."""

from collections.abc import Callable, Hashable

from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.frame import Control, Frame
from game.ui.core.paint.colours import BRASS, BRASS_DARK, BRASS_LIGHT, WELL, WHITE


def slider(
    frame: Frame,
    key: Hashable,
    box: Box,
    share: float,
    slide: Callable[[float], object],
    nudge: Callable[[int], object],
) -> None:
    rail = centred(box.center, box.w - 24, 8)

    def drag(point: Point) -> None:
        slide(min(1.0, max(0.0, (point[0] - rail.x) / rail.w)))

    lit = frame.add(Control(key, box, steady=True, drag=drag, nudge=nudge))
    frame.panel(rail, WELL, BRASS_DARK, 4)
    frame.rule(Box(rail.x + 2, rail.y + 2, max(0.0, rail.w * share - 4), 4))
    knob = centred((rail.x + rail.w * share, rail.centery), 24, 24)
    frame.panel(knob, (WHITE, BRASS_LIGHT) if lit else (BRASS_LIGHT, BRASS), BRASS_DARK, 12)


class Scroll:
    """Which of a list's rows is the first to be shown."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.first = 0

    def draw(self, frame: Frame, box: Box, count: int, shown: int) -> range:
        """Draws the bar at the right edge of `box` if it is needed, and returns the rows to show."""
        most = max(0, count - shown)
        self.first = min(max(self.first, 0), most)
        if most:
            bar = Box(box.right - 14, box.y, 14, box.h)
            length = max(26.0, bar.h * shown / count)

            def drag(point: Point) -> None:
                self.first = round((point[1] - bar.y - length / 2) / max(1.0, bar.h - length) * most)

            frame.add(Control((self.key, "wheel"), box, nudge=lambda turn: self._move(-turn)))
            lit = frame.add(Control((self.key, "bar"), bar, steady=True, drag=drag, nudge=self._move))
            frame.panel(inset(bar, 4, 0), (255, 255, 255, 26), radius=3)
            thumb = Box(bar.x + 3, bar.y + (bar.h - length) * self.first / most, 8, round(length))
            frame.panel(thumb, BRASS_LIGHT if lit else BRASS_DARK, radius=4)
        return range(self.first, min(count, self.first + shown))

    def _move(self, rows: int) -> None:
        self.first += rows
