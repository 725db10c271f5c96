"""The page of luggage stickers."""

import time
from collections.abc import Mapping
from functools import partial

from game.analysis.guest_book.feats import FEATS
from game.text.translator import Translator
from game.ui.art.travel.stickers import draw_sticker
from game.ui.core.boxes import Box, Cutter, columns, inset, rows
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.scenes.guest_book.pages import draw_page_title

_ACROSS = 5


def day_of(words: Translator, when: float) -> str:
    return time.strftime(words("format.day"), time.localtime(when))


class Album:
    """Its foot explains the sticker that is pointed at, or else the one last clicked."""

    def __init__(self) -> None:
        self.chosen = ""

    def draw(self, frame: Frame, words: Translator, page: Box, earned: Mapping[str, float]) -> None:
        cut = Cutter(page)
        draw_page_title(frame, words("book.album", count=len(earned), all=len(FEATS)), cut.top(42))
        foot = cut.bottom(58, Gap.TIGHT)
        lines = rows(cut.rest.inflate(14, 0), -(-len(FEATS) // _ACROSS))
        explained = self.chosen or next((feat for feat in FEATS if feat not in earned), FEATS[0])
        cells = dict(zip(FEATS, (cell for line in lines for cell in columns(line, _ACROSS)), strict=False))
        for feat, cell in cells.items():
            if frame.add(Control(("sticker", feat), cell, partial(setattr, self, "chosen", feat))):
                explained = feat
        for feat, cell in cells.items():
            _draw_cell(frame, words, cell, feat, feat in earned, feat == explained)
        _draw_explanation(frame, words, foot, explained, earned.get(explained))


def _draw_cell(frame: Frame, words: Translator, cell: Box, feat: str, is_earned: bool, is_lit: bool) -> None:
    theme, cut = frame.theme, Cutter(cell)
    if is_lit:
        frame.panel(cell, None, theme.accent_dark, Corner.TAG, 1.2, cut=True)
    label = inset(cut.bottom(21, -Gap.TIGHT), 2, 1)
    draw_sticker(frame, feat, cut.rest.center, 84 if is_earned else 76, is_earned)
    ink = theme.ink if is_earned else theme.ink_muted
    frame.text(words(f"book.feat.{feat}.name"), label, Type.NOTE, ink, CENTRE, bold=is_earned)


def _draw_explanation(frame: Frame, words: Translator, box: Box, feat: str, when: float | None) -> None:
    theme = frame.theme
    frame.panel(box, theme.panel, theme.accent_dark, Corner.TAG, cut=True)
    cut = Cutter(inset(box, Gap.MEDIUM, Gap.TIGHT))
    side = Cutter(cut.left(140, Gap.SMALL))
    frame.text(
        words(f"book.feat.{feat}.name"), side.top(Height.SUBHEADING), Type.BODY, theme.accent, bold=True
    )
    frame.text(
        words("book.unearned") if when is None else day_of(words, when),
        side.top(Height.LINE),
        Type.NOTE,
        theme.pale,
    )
    frame.text(words(f"book.feat.{feat}.how"), cut.rest, Type.SMALL)
