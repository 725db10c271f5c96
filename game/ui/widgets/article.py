"""Headings and paragraphs in a column that scrolls."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.paint.colours import RGB
from game.ui.widgets.slider import Scroll

_BAR = 18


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
    def __init__(self, key: str) -> None:
        self.scroll = Scroll(key)

    def draw(self, frame: Frame, box: Box, paragraphs: Sequence[Paragraph]) -> None:
        def height(one: Paragraph) -> float:
            least = one.aside.height if one.aside else 0
            return min(max(sum(_heights(frame, one, box.w - _BAR)), least) + one.above, box.h)

        room, on_last_page = box.h, 0
        for one in reversed(paragraphs):
            if (room := room - height(one)) < 0:
                break
            on_last_page += 1
        first = self.scroll.draw(frame, box, len(paragraphs), on_last_page).start
        cut = Cutter(Box(box.topleft, (box.w - _BAR, box.h)))
        for one in paragraphs[first:]:
            if height(one) > cut.rest.h + 0.5:
                break
            cut.top(one.above)
            _draw(frame, cut.top(height(one) - one.above), one)


def _heights(canvas: Canvas, one: Paragraph, width: float) -> tuple[float, float]:
    """Of the title and of the text."""
    width -= one.aside.width if one.aside else 0
    title = canvas.measure(one.title, width, one.size, True)[1] + 1 if one.title else 0
    return title, canvas.measure(one.text, width, one.size, one.bold)[1] + 1


def _draw(canvas: Canvas, box: Box, one: Paragraph) -> None:
    cut, (title, text) = Cutter(box), _heights(canvas, one, box.w)
    if aside := one.aside:
        margin = cut.left(aside.width)
        line = canvas.measure("M", box.w, one.size)[1]
        aside.paint(canvas, margin if aside.height else Cutter(margin).top(line + 2))
        cut.top(max(0.0, box.h - title - text) / 2)
    if one.title:
        canvas.text(one.title, cut.top(title), one.size, canvas.theme.accent_light, bold=True)
    canvas.text(one.text, cut.top(min(text, cut.rest.h)), one.size, one.colour, bold=one.bold, drop=1)
