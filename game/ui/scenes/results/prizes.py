"""A prize for everybody, beside tonight's standings."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil
from typing import NamedTuple

from game.analysis.prizes import prizes
from game.analysis.review import Review
from game.text.translator import Translator
from game.ui.art.celebration.cabinet import draw_confetti, draw_hall
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.frame import Action, Frame
from game.ui.core.intents import Intent
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.busy import draw_progress
from game.ui.kit.buttons import Button
from game.ui.scenes.results.cabinet import draw_cabinet
from game.ui.scenes.results.tonight import TonightBoard
from game.ui.table.names import words_at
from game.ui.table.stage import draw_headline
from game.views.prizes import PrizeView, prize_views
from game.views.results import again_label

_PER_PAGE = 12
_SIDE, _HEADLINE, _TALL_BOARD = 336, 58, (760, 800)
_LEAST_BOARD = 660  # for twelve rows, with the buttons
_TO_ADMIRE = 1.5  # seconds


class PrizeWays(NamedTuple):
    """`work` takes the review further, and returns whether there was any of it left."""

    again: Action
    review: Action | None
    work: Callable[[], bool]


class PrizesScene(Scene):
    """The prizes wait for the review's chances, as a comeback is measured in them."""

    def __init__(self, app: AppContext, review: Review, ways: PrizeWays) -> None:
        super().__init__(app)
        self.review, self.match, self.ways = review, review.match, ways
        self.tonight, self.page = TonightBoard(app, self.match), 0
        self.views = cache(self._views)  # for each language
        self._shown_for = 0.0

    @property
    def words(self) -> Translator:
        return words_at(self.app.words, self.match.record)

    def _views(self, words: Translator) -> list[PrizeView]:
        assert self.review.timeline
        return prize_views(words, self.match, prizes(self.match, self.review.timeline.by_turn))

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds
        was_waiting = self.review.timeline is None
        return self.ways.work() and was_waiting

    def skip(self) -> bool:
        """Swallow Enter at first, so that a second one does not begin another game unseen."""
        return self._shown_for < _TO_ADMIRE

    def _turn(self, pages: int, step: int) -> None:
        self.page = (self.page + step) % pages

    def _on_page(self, count: int) -> slice:
        """The pages are about equally full. The shorter of two lists stays on its last one."""
        pages = ceil(count / _PER_PAGE)
        page = min(self.page, pages - 1)
        return slice(ceil(count * page / pages), ceil(count * (page + 1) / pages))

    def draw(self, frame: Frame) -> None:
        words, page = self.words, frame.content
        cut = Cutter(Box(page.x + 22, page.y + Gap.CLOSE, page.w - 40.7, page.h - 25))
        if page.h > page.w:
            foot = cut.bottom(min(_TALL_BOARD[1], max(_LEAST_BOARD, page.h * 0.4)), Gap.MARGIN)
            side = centred(foot.center, _TALL_BOARD[0], foot.h)
        else:
            side = cut.right(_SIDE, Gap.MARGIN)
        draw_hall(frame, cut.rest)
        self._draw_head(frame, cut.top(_HEADLINE + 2))
        if self.review.timeline:
            views = self.views(words)
            draw_cabinet(frame, words, cut.rest, views[self._on_page(len(views))])
        else:
            share = len(self.review.chances) / (len(self.match.history) + 1)
            draw_progress(frame, cut.rest, words("prizes.waiting"), share)
        cut = Cutter(side)
        cut.top(15)
        self._draw_buttons(frame, cut)
        self.tonight.draw(frame, words, cut.rest, self._on_page(len(self.tonight.totals)))

    def _draw_head(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        title, pages = words("prizes.title"), ceil(len(self.tonight.totals) / _PER_PAGE)
        knobs = [
            centred(side(Icon.KNOB, Gap.SMALL).center, Icon.KNOB, Icon.KNOB) for side in (cut.left, cut.right)
        ]
        draw_confetti(frame, box, frame.width_of(title, Type.HEADLINE, role="headline") + 2 * Gap.WIDE)
        draw_headline(frame, title, inset(cut.rest, Gap.MARGIN, 0))
        Button("back", "", self.close, "left", tip=words("back")).draw(frame, knobs[0])
        if pages > 1:
            onward, said = partial(self._turn, pages, 1), f"{self.page + 1}/{pages}"
            more = Button("page", said, onward, "right", tip=words("results.page"), steady=True)
            more.draw(frame, knobs[1].union(knobs[1].move(-60, 0)), Type.LABEL)
            frame.bind(Intent.PREVIOUS_TAB, partial(self._turn, pages, -1))
            frame.bind(Intent.NEXT_TAB, onward, near="page")

    def _draw_buttons(self, frame: Frame, cut: Cutter) -> None:
        words = self.words
        again = Button("again", again_label(words, self.match), self.ways.again, main=True)
        again.draw(frame, cut.bottom(Height.GOLD_BUTTON + 4, Gap.LARGE))
        buttons = [Button("home", words("results.menu"), self.app.home)]
        if self.ways.review:
            buttons.insert(0, Button("review", words("review.open"), self.ways.review))
            frame.bind(Intent.OTHER, self.ways.review, near="review")
        row = cut.bottom(Height.BUTTON + 3, Gap.LARGE)
        for button, cell in zip(buttons, columns(row, len(buttons), Gap.MEDIUM), strict=True):
            button.draw(frame, cell)
