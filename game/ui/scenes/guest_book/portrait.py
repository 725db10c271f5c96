"""A person's two pages: their picture, figures and judgement, and their album of stickers."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from game.storage.guest_book import Page
from game.text.translator import Translator
from game.ui.art.furnishings import draw_framed_portrait
from game.ui.art.inks import RED
from game.ui.art.shapes import draw_line, draw_oval
from game.ui.art.travel.stickers import draw_sticker
from game.ui.core.boxes import Box, Cutter, centred, columns, grid, inset
from game.ui.core.canvas import CENTRE, LEFT, RIGHT
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.scenes.guest_book.pages import draw_name, draw_page_title, draw_small_capitals
from game.views.guest_book import JudgementChart, NotedFigure, Sticker, album, portrait

_FEWEST_PLACES = 6  # across the chart, so that two games are not a page apart
_STICKERS_ACROSS = 5


def draw_person(frame: Frame, words: Translator, box: Box, page: Page) -> None:
    theme, cut, view = frame.theme, Cutter(box), portrait(words, page)
    cut.top(Gap.SMALL)
    head = Cutter(cut.top(180, Gap.MEDIUM))
    draw_framed_portrait(frame, head.left(156, Gap.LARGE), page.person.face, "win" if page.wins else "calm")
    line = head.top(Height.LIST_ROW)
    draw_name(frame, page.person, line, Type.DISPLAY)
    frame.rule(Box(line.x, line.bottom, line.w, 1.4), theme.accent_dark)
    frame.text(view.last_played, head.top(Height.SUBHEADING, Gap.CLOSE), Type.SMALL, theme.ink_muted)
    for total, cell in zip(view.totals, columns(head.rest, len(view.totals), Gap.TIGHT), strict=True):
        parts = Cutter(cell)
        frame.text(total.text, parts.top(Height.HEADING), Type.TITLE, theme.ink, CENTRE, role="headline")
        draw_small_capitals(frame, total.note, parts.rest)
    bet, luck = columns(cut.top(98, Gap.SMALL), 2, Gap.SMALL)
    _draw_figure(frame, words, bet, "best_bet", view.best_bet)
    _draw_figure(frame, words, luck, "luck", view.luck)
    _draw_judgement(frame, words, cut.rest, view.judgement)


def _draw_box(frame: Frame, words: Translator, box: Box, what: str) -> Cutter:
    frame.panel(box, None, frame.theme.accent_dark, Corner.TAG, cut=True)
    frame.explain(what, box, partial(Tip, words(f"book.{what}.title"), words(f"book.{what}.about")))
    return Cutter(inset(box, Gap.SMALL, Gap.TIGHT))


def _draw_figure(frame: Frame, words: Translator, box: Box, what: str, figure: NotedFigure) -> None:
    cut = _draw_box(frame, words, box, what)
    draw_small_capitals(frame, words(f"book.{what}.title"), cut.top(Height.LINE))
    frame.text(figure.text, cut.top(34), Type.HEADING, frame.theme.ink, CENTRE, bold=True)
    frame.text(figure.note, cut.rest, Type.NOTE, frame.theme.ink_muted, CENTRE)


def _draw_judgement(frame: Frame, words: Translator, box: Box, judgement: JudgementChart | None) -> None:
    theme, cut = frame.theme, _draw_box(frame, words, box, "judgement")
    head = Cutter(cut.top(Height.LARGE_LINE, Gap.SMALL))
    draw_small_capitals(frame, words("book.judgement.title"), head.left(130), LEFT)
    if judgement:
        frame.text(judgement.summary, head.rest, Type.SMALL, theme.ink, RIGHT)
        _draw_chart(frame, cut.rest, judgement)
    else:
        frame.text(words("book.judgement.none"), cut.rest, Type.SMALL, theme.ink_muted, CENTRE, drop=0.35)


def _draw_chart(frame: Frame, box: Box, judgement: JudgementChart) -> None:
    theme, cut, least = frame.theme, Cutter(box), min(judgement.scale)
    cut.bottom(Height.LINE / 2)
    cut.right(Gap.CLOSE)
    axis, plot = cut.left(46, Gap.CLOSE), cut.rest

    def level(share: float) -> float:
        return plot.bottom - plot.h * (share - least) / (1 - least)

    for share, label in judgement.scale.items():
        frame.rule(Box(plot.x, level(share), plot.w, 1), theme.paper_dark)
        frame.text(
            label,
            centred((axis.centerx, level(share)), axis.w, Height.LINE),
            Type.FINE,
            theme.ink_muted,
            RIGHT,
        )
    cells = columns(plot, max(_FEWEST_PLACES, len(judgement.shares)))
    points = [(cell.centerx, level(share)) for cell, share in zip(cells, judgement.shares, strict=False)]
    draw_line(frame, points, RED.dark, 2)
    for point in points:
        draw_oval(frame, centred(point, 8, 8), RED.dark)


class AlbumPage:
    """Its foot explains the sticker that is pointed at, or else the one last clicked."""

    def __init__(self) -> None:
        self.chosen = ""

    def draw(self, frame: Frame, words: Translator, box: Box, earned: Mapping[str, float]) -> None:
        cut, view = Cutter(box), album(words, earned)
        draw_page_title(frame, view.title, cut.top(Height.BUTTON))
        foot, explained = cut.bottom(58, Gap.TIGHT), self.chosen or view.next_feat
        down = ceil(len(view.stickers) / _STICKERS_ACROSS)
        cells = dict(
            zip(view.stickers, grid(inset(cut.rest, -Gap.CLOSE, 0), _STICKERS_ACROSS, down), strict=False)
        )
        for feat, cell in cells.items():
            if frame.add(Control(("sticker", feat), cell, partial(setattr, self, "chosen", feat))):
                explained = feat
        for feat, cell in cells.items():
            _draw_cell(frame, cell, view.stickers[feat], feat == explained)
        _draw_explanation(frame, foot, view.stickers[explained])


def _draw_cell(frame: Frame, cell: Box, sticker: Sticker, is_lit: bool) -> None:
    theme, cut, is_earned = frame.theme, Cutter(cell), sticker.is_earned
    if is_lit:
        frame.panel(cell, None, theme.accent_dark, Corner.TAG, 1.2, cut=True)
    label = inset(cut.bottom(Height.LINE + 1, -Gap.TIGHT), 2, 1)
    draw_sticker(frame, sticker.feat, cut.rest.center, 84 if is_earned else 76, is_earned)
    frame.text(
        sticker.name, label, Type.NOTE, theme.ink if is_earned else theme.ink_muted, CENTRE, bold=is_earned
    )


def _draw_explanation(frame: Frame, box: Box, sticker: Sticker) -> None:
    theme = frame.theme
    frame.panel(box, theme.panel, theme.accent_dark, Corner.TAG, cut=True)
    cut = Cutter(inset(box, Gap.MEDIUM, Gap.TIGHT))
    side = Cutter(cut.left(140, Gap.SMALL))
    frame.text(sticker.name, side.top(Height.SUBHEADING), Type.BODY, theme.accent, bold=True)
    frame.text(sticker.when, side.top(Height.LINE), Type.NOTE, theme.pale)
    frame.text(sticker.how, cut.rest, Type.SMALL)
