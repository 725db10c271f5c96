"""Where the parts of the winner's poster lie."""

from typing import NamedTuple

from game.ui.core.boxes import Box, Cutter, centred
from game.ui.core.canvas import DESIGN, Canvas
from game.ui.core.theme import Gap

CARDS_ACROSS, MOST_CARD_ROWS = 3, 4
CARD_HEIGHT, CARD_GAP = 80, 7

_BAND = 210


class PosterLayout(NamedTuple):
    sky: Box  # the sky's drawing; a larger window continues it
    headline: Box
    subtitle: Box
    trophies: Box
    cards: Box
    band: Box
    legend: Box
    postcards: Box
    chart: Box
    buttons: Box


def poster_layout(canvas: Canvas, cards: int) -> PosterLayout:
    whole, page = canvas.whole, centred(canvas.content.center, DESIGN[0], canvas.content.h)
    cut = Cutter(page)
    foot = cut.bottom(_BAND + (page.h - DESIGN[1]) * 0.3)
    sky = Box(page.x, foot.y - 510, page.w, 520)
    band = Box(whole.x, foot.y, whole.w, whole.bottom - foot.y)

    rows = min(MOST_CARD_ROWS, -(-cards // CARDS_ACROSS))
    side = Cutter(Box(page.x + 606, page.y + Gap.MEDIUM, 634, cut.rest.h - 22))
    side.top((page.h - DESIGN[1]) * 0.2)
    headline = side.top(102).move(-48, 0).inflate(-120, 0)
    subtitle = side.top(42).move(-48, 0).inflate(-100, 0)
    listed = side.bottom(rows * (CARD_HEIGHT + CARD_GAP) - CARD_GAP, Gap.MEDIUM)
    trophies = Box(side.rest.x - 40, side.rest.y + Gap.CLOSE, side.rest.w + 40, side.rest.h - 10)

    cut = Cutter(Box(foot.x + 32, foot.y + 10, foot.w - 60, foot.h - 40))
    buttons = centred(cut.right(196, Gap.MARGIN).move(0, 7).center, 196, 176)
    row = Cutter(cut.top(78, Gap.SMALL))
    return PosterLayout(
        sky, headline, subtitle, trophies, listed, band, row.left(108, Gap.SMALL), row.rest, cut.rest, buttons
    )
