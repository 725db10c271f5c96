"""Headings and paragraphs in a column that scrolls."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.art.palette import IVORY, RGB
from game.ui.boxes import Box, Cutter
from game.ui.page import Page
from game.ui.widgets.slider import Scroll

_BAR = 18


class Paragraph(NamedTuple):
    text: str
    size: float = 15
    colour: RGB = IVORY
    bold: bool = False
    above: float = 4


class Article:
    def __init__(self, key: str) -> None:
        self.scroll = Scroll(key)

    def draw(self, page: Page, box: Box, paragraphs: Sequence[Paragraph]) -> None:
        def height(one: Paragraph) -> float:
            return min(page.measure(one.text, box.w - _BAR, one.size, one.bold)[1] + one.above + 1, box.h)

        room, on_last_page = box.h, 0
        for one in reversed(paragraphs):
            if (room := room - height(one)) < 0:
                break
            on_last_page += 1
        first = self.scroll.draw(page, box, len(paragraphs), on_last_page).start
        cut = Cutter(Box(box.topleft, (box.w - _BAR, box.h)))
        for one in paragraphs[first:]:
            if height(one) > cut.rest.h + 0.5:
                break
            page.text(one.text, cut.top(height(one)), one.size, one.colour, bold=one.bold, drop=1)
