"""The log: all that has happened, newest at the bottom."""

from collections.abc import Sequence
from functools import lru_cache

from game.rules.model import Event
from game.text.sentences import tell
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.paint.colours import mix
from game.ui.widgets.slider import Scroll

_TEXT = 13
_BAR = 10
_told = lru_cache(maxsize=128)(tell)


class Log:
    """Only the lines in view are ever worded."""

    def __init__(self) -> None:
        self._scroll = Scroll("log", at_end=True)

    def draw(self, frame: Frame, words: Translator, box: Box, events: Sequence[Event]) -> None:
        theme = frame.theme
        frame.panel(box, theme.panel, mix(theme.panel, theme.highlight, 0.1))
        inner = inset(box, 10, 7)
        if not events:
            frame.text(words("table.empty_log"), inner, _TEXT, theme.muted, CENTRE)
            return
        # Rows differ in height, so the bar chooses the last row in view and the rest fill upwards.
        first_page = len(_fitting(frame, words, inner, events, range(len(events))))
        last = self._scroll.draw(frame, inner.move(7, 0), len(events), first_page).stop
        cut = Cutter(Box(inner.topleft, (inner.w - _BAR, inner.h)))
        for index, height in reversed(_fitting(frame, words, inner, events, range(last - 1, -1, -1))):
            colour = theme.accent_light if index == len(events) - 1 else theme.muted
            frame.text(_told(words, events[index]), cut.top(height), _TEXT, colour)


def _fitting(
    canvas: Canvas, words: Translator, box: Box, events: Sequence[Event], indexes: range
) -> list[tuple[int, float]]:
    """As many of these lines as there is room for, each with its height."""
    room, lines = box.h, []
    for index in indexes:
        height = min(canvas.measure(_told(words, events[index]), box.w - _BAR, _TEXT)[1] + 7, box.h)
        if height > room:
            break
        room -= height
        lines.append((index, height))
    return lines
