"""A chapter of the docs on paper, with links to follow and code to copy."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, groupby

import pygame

from game.text.translator import Translator
from game.ui.art.inks import BLUE, RED
from game.ui.core.boxes import Box, inset
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from game.ui.scenes.help.remixing.markdown import Chapter, Listing
from game.ui.scenes.help.remixing.typesetting import PADDING, TEXT_SIZE, TypesetRow, TypesetSpan, Typesetter

_BAR = 22
_STEP = 70  # how far a notch of the wheel scrolls, at least


class ChapterView:
    def __init__(self, chapter: Chapter, follow: Callable[[str], object]) -> None:
        self.chapter, self.follow = chapter, follow
        self.scroll = Scroll("guide")
        self.copied: Listing | None = None
        self._typeset: tuple[object, list[TypesetRow]] = None, []

    def draw(self, frame: Frame, words: Translator, box: Box) -> None:
        page = box.move_to(w=box.w - _BAR)
        rows = self._rows(frame, page.w)
        tops = [0.0, *accumulate(row.height for row in rows)]
        stops = _stops(tops, box.h)
        on_page = max(1, round(box.h / _STEP))
        first = stops[self.scroll.draw(frame, box, len(stops) - 1 + on_page, on_page).start]
        shown = [
            (index, Box(page.x, page.y + tops[index] - tops[first], page.w, rows[index].height))
            for index in range(first, len(rows))
            if tops[index + 1] - tops[first] <= box.h
        ]
        for is_code, run in groupby(shown, lambda one: rows[one[0]].ground == "code"):
            if is_code:
                boxes = [place for _, place in run]
                frame.panel(boxes[0].union(boxes[-1]), frame.theme.panel, radius=Corner.TAG, cut=True)
        for index, place in shown:
            self._draw_row(frame, words, place, rows[index], index)

    def _rows(self, frame: Frame, width: float) -> list[TypesetRow]:
        if self._typeset[0] != (key := (width, frame.scale, frame.pictures.text_scale)):
            self._typeset = key, list(Typesetter(frame, width).rows(self.chapter.blocks))
        return self._typeset[1]

    def _draw_row(self, frame: Frame, words: Translator, box: Box, row: TypesetRow, index: int) -> None:
        theme = frame.theme
        if row.ground == "head":
            frame.rule(box, theme.paper_dark)
        elif row.ground == "cell":
            frame.rule(Box(box.x, box.bottom - 1, box.w, 1), theme.paper_dark)
        if row.listing:
            self._draw_copy_button(frame, words, box, row.listing, index)
        for number, piece in enumerate(row.pieces):
            self._draw_piece(frame, box, piece, row.ground == "code", (index, number))

    def _draw_copy_button(
        self, frame: Frame, words: Translator, box: Box, listing: Listing, index: int
    ) -> None:
        is_copied = listing is self.copied
        label = words("remixing.copied" if is_copied else "remixing.copy")
        frame.text("YAML", inset(box, PADDING, 0), Type.NOTE, frame.theme.muted, role="sign", spacing=0.16)
        copy = Button(("copy", index), label, partial(self._copy, listing), "check" * is_copied, steady=True)
        copy.draw(frame, Box(box.right - 148, box.y + 7, 140, box.h - 9), Type.SMALL)

    def _copy(self, listing: Listing) -> None:
        pygame.scrap.put_text(listing.text)
        self.copied = listing

    def _draw_piece(
        self, frame: Frame, row: Box, piece: TypesetSpan, in_code: bool, key: tuple[int, int]
    ) -> None:
        theme, (text, style, target) = frame.theme, piece.span
        if not text.strip():
            return
        box = Box(row.x + piece.x, row.y + piece.y, piece.width, TEXT_SIZE * frame.pictures.text_scale * 1.4)
        ink = {"code": BLUE.dark, "link": RED.dark}.get(style, theme.ink)
        if in_code:
            ink = BLUE.light if style == "code" else theme.text
        if target:
            lit = frame.add(Control(("link", target, *key), box, partial(self.follow, target)))
            frame.rule(Box(box.x, box.bottom - 3, box.w, 2.5 if lit else 1), ink)
        frame.text(text, box.move_to(w=box.w + Gap.TIGHT), TEXT_SIZE, ink, bold=style != "plain")


def _stops(tops: Sequence[float], room: float) -> list[int]:
    """The rows that scrolling can bring to the top. From the last of them, all the rest fits."""
    stops = [0]
    for index, top in enumerate(tops):
        if tops[-1] - tops[stops[-1]] <= room:
            break
        if top - tops[stops[-1]] >= _STEP or tops[-1] - top <= room:
            stops.append(index)
    return stops
