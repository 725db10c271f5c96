"""The log: all that has happened, newest at the bottom."""

from functools import lru_cache

from game.rules.model import Event
from game.text.sentences import is_told, tell
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.paint.colours import BRASS_LIGHT, MIST, PANEL, WHITE, mix
from game.ui.widgets.slider import Scroll

_TEXT = 13
_BAR = 10
_told = lru_cache(maxsize=128)(tell)


class Log:
    """Keeps events, not sentences: only the lines in view are ever worded."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._scroll = Scroll("log")
        self._end = 0  # where the bar stands when the newest line is in view
        self._full_page: tuple[object, int] | None = None

    def add(self, event: Event) -> None:
        if is_told(event):
            self.events.append(event)
            self._scroll.first = len(self.events)

    def latest(self, words: Translator) -> str:
        return tell(words, self.events[-1]) if self.events else ""

    def draw(self, frame: Frame, words: Translator, box: Box) -> None:
        frame.panel(box, PANEL, mix(PANEL, WHITE, 0.1))
        inner = inset(box, 10, 7)
        if not self.events:
            frame.text(words("table.empty_log"), inner, _TEXT, MIST, CENTRE)
            return
        # Rows differ in height, so the bar chooses the last row in view and the rest fill upwards.
        first_page = self._first_page(frame, words, inner)
        if self._scroll.first >= self._end:  # another language or size of text moves the end
            self._scroll.first = len(self.events)
        self._end = len(self.events) - first_page
        last = self._scroll.draw(frame, inner.move(7, 0), len(self.events), first_page).stop
        self._paint(frame, words, inner, last)

    def _first_page(self, canvas: Canvas, words: Translator, box: Box) -> int:
        """How many lines it holds. Once it is full, later events do not change that."""
        facts = canvas.pictures, words, box.size
        if self._full_page and self._full_page[0] == facts:
            return self._full_page[1]
        lines = len(self._fitting(canvas, words, box, range(len(self.events))))
        self._full_page = (facts, lines) if lines < len(self.events) else None
        return lines

    def _fitting(
        self, canvas: Canvas, words: Translator, box: Box, indexes: range
    ) -> list[tuple[int, float]]:
        """As many of these lines as there is room for, each with its height."""
        room, lines = box.h, []
        for index in indexes:
            height = min(canvas.measure(_told(words, self.events[index]), box.w - _BAR, _TEXT)[1] + 7, box.h)
            if height > room:
                break
            room -= height
            lines.append((index, height))
        return lines

    def _paint(self, canvas: Canvas, words: Translator, box: Box, last: int) -> None:
        cut = Cutter(Box(box.topleft, (box.w - _BAR, box.h)))
        for index, height in reversed(self._fitting(canvas, words, box, range(last - 1, -1, -1))):
            colour = BRASS_LIGHT if index == len(self.events) - 1 else MIST
            canvas.text(_told(words, self.events[index]), cut.top(height), _TEXT, colour)
