"""The log: all that has happened, newest at the bottom."""

from game.rules.model import Event
from game.text.telling import tell
from game.text.words import Words
from game.ui.art.palette import BRASS_LIGHT, MIST, PANEL, WHITE, mix
from game.ui.boxes import Box, inset
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.widgets.slider import Scroll

_TEXT = 13


class Log:
    """Keeps events, not sentences: only the lines in view are ever worded."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._scroll = Scroll("log")

    def add(self, words: Words, event: Event) -> None:
        if tell(words, event):
            self.events.append(event)
            self._scroll.first = len(self.events)

    def latest(self, words: Words) -> str:
        return tell(words, self.events[-1]) if self.events else ""

    def draw(self, page: Page, words: Words, box: Box) -> None:
        page.panel(box, PANEL, mix(PANEL, WHITE, 0.1))
        inner = inset(box, 10, 7)
        # Rows differ in height, so the bar chooses the last row in view and the rest fill upwards.
        last = self._scroll.draw(page, inner.move(7, 0), len(self.events), min(3, len(self.events))).stop
        page.cached(
            (self, last, len(self.events), words), inner, lambda on: self._lines(on, words, inner, last)
        )

    def _lines(self, canvas: Canvas, words: Words, box: Box, last: int) -> None:
        width, room = box.w - 10, box.h
        lines: list[tuple[int, str, float]] = []
        for index in range(last - 1, -1, -1):
            text = tell(words, self.events[index])
            height = min(canvas.measure(text, width, _TEXT)[1] + 4, box.h)
            if height > room:
                break
            room -= height
            lines.append((index, text, height))
        y = box.y + (room if len(lines) < last else 0)
        for index, text, height in reversed(lines):
            colour = BRASS_LIGHT if index == len(self.events) - 1 else MIST
            canvas.text(text, Box(box.x, y, width, height), _TEXT, colour)
            y += height
