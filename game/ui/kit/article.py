"""Headings and paragraphs in columns that scroll."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.core.boxes import Box, Cutter, columns
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.paint.colours import RGB
from game.ui.kit.lists import Scroll

_BAR, _GUTTER = 18, 24


class Aside(NamedTuple):
    """A picture to the left of a paragraph. Without a height, it stands beside the first line."""

    paint: Callable[[Canvas, Box], object]
    width: float
    height: float = 0


class Paragraph(NamedTuple):
    text: str
    size: float = 15
    colour: RGB | None = None
    bold: bool = False
    above: float = 4
    aside: Aside | None = None
    title: str = ""  # scrolls with the text, so that neither is shown without the other


class Article:
    def __init__(self, key: str, columns: int = 1, on_paper: bool = False) -> None:
        self.scroll = Scroll(key)
        self.columns, self.on_paper = columns, on_paper

    def height(self, canvas: Canvas, width: float, paragraphs: Sequence[Paragraph]) -> float:
        """The least that shows all of it."""
        heights = self._heights(canvas, width, paragraphs)
        runs = (sum(heights[first:end]) for end in range(len(heights) + 1) for first in range(end))
        return next((run for run in sorted(runs) if len(self._flow(heights, run)) == len(heights)), 0)

    def draw(self, frame: Frame, box: Box, paragraphs: Sequence[Paragraph]) -> None:
        heights = [min(height, box.h) for height in self._heights(frame, box.w, paragraphs)]
        on_last_page = len(self._flow(heights[::-1], box.h))
        first = self.scroll.draw(frame, box, len(paragraphs), on_last_page).start
        room = min(box.h, self.height(frame, box.w, paragraphs)) if self.columns > 1 else box.h
        cuts = [Cutter(column) for column in self._columns(box)]
        for index, column in enumerate(self._flow(heights[first:], room), first):
            one = paragraphs[index]
            cuts[column].top(one.above)
            self._draw(frame, cuts[column].top(heights[index] - one.above), one)

    def _columns(self, box: Box) -> list[Box]:
        return columns(box.move_to(w=box.w - _BAR), self.columns, _GUTTER)

    def _heights(self, canvas: Canvas, width: float, paragraphs: Sequence[Paragraph]) -> list[float]:
        width = self._columns(Box(0, 0, width, 0))[0].w
        return [
            max(sum(_measure(canvas, one, width)), one.aside.height if one.aside else 0) + one.above
            for one in paragraphs
        ]

    def _flow(self, heights: Sequence[float], room: float) -> list[int]:
        """The column of each paragraph, for as many as fit."""
        placed: list[int] = []
        column, used = 0, 0.0
        for height in heights:
            if used + height > room + 0.5:
                column, used = column + 1, 0
            if column == self.columns or height > room + 0.5:
                break
            used += height
            placed.append(column)
        return placed

    def _draw(self, canvas: Canvas, box: Box, one: Paragraph) -> None:
        theme, cut, (title, text) = canvas.theme, Cutter(box), _measure(canvas, one, box.w)
        title_ink, ink = (theme.red, theme.ink) if self.on_paper else (theme.accent_light, theme.text)
        if aside := one.aside:
            margin = cut.left(aside.width)
            line = canvas.measure("M", box.w, one.size)[1]
            aside.paint(canvas, margin if aside.height else Cutter(margin).top(line + 2))
            cut.top(max(0.0, box.h - title - text) / 2)
        if one.title:
            canvas.text(one.title, cut.top(title), one.size, title_ink, bold=True)
        canvas.text(
            one.text, cut.top(min(text, cut.rest.h)), one.size, one.colour or ink, bold=one.bold, drop=1
        )


def _measure(canvas: Canvas, one: Paragraph, width: float) -> tuple[float, float]:
    """The heights of the title and of the text."""
    width -= one.aside.width if one.aside else 0
    title = canvas.measure(one.title, width, one.size, True)[1] + 1 if one.title else 0
    return title, canvas.measure(one.text, width, one.size, one.bold)[1] + 1
