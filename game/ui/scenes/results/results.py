"""The winner's poster, and the pages behind it that look back on the game."""

from collections.abc import Callable
from functools import partial

from game.analysis.guest_book.counting import Award
from game.analysis.review import Review
from game.play.match import Match
from game.text.translator import Translator
from game.ui.art.celebration.sky import draw_night
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import LEFT
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, choice
from game.ui.scenes.guest_book.new_stickers import draw_pile
from game.ui.scenes.results.chances import draw_chances
from game.ui.scenes.results.poster import WinnersPoster
from game.ui.scenes.results.sheets import CourseSheet, FairnessSheet, LuckSheet, Sheet
from game.ui.table.names import words_at
from game.ui.table.stage import draw_headline
from game.views.results import again_label

_REVIEW_SLICE = 0.015  # seconds of each frame

_FIREWORKS_SECONDS = 2.0
_TO_ADMIRE = 3.0  # seconds
_STANDINGS = "standings"
_SHEETS: dict[str, type[Sheet]] = {"story": CourseSheet, "luck": LuckSheet, "fairness": FairnessSheet}


class ResultsScene(Scene):
    """`replay` may be given the number of moves to begin after."""

    def __init__(
        self,
        app: AppContext,
        match: Match,
        again: Callable[[], object],
        replay: Callable[..., None] | None = None,
        open_review: Callable[[Review], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.match, self.again, self.replay = match, again, replay
        people = [seat for seat, one in enumerate(match.record.seats) if not one.bot]
        self.review, self.open_review = Review(match, people or None), open_review
        self.poster = WinnersPoster(match, self.words)
        self._shown_for = 0.0
        self.tab = _STANDINGS
        self.sheets: dict[str, Sheet] = {}
        self.awards: list[Award] | None = None  # None unless the guest book has counted the game just now

    @property
    def words(self) -> Translator:
        return words_at(self.app.words, self.match.record)

    @property
    def fireworks(self) -> float:
        """How far they have opened, from 0 to 1."""
        return 1.0 if self.app.settings.reduced_motion else min(1.0, self._shown_for / _FIREWORKS_SECONDS)

    def escape(self) -> None:
        if self.tab == _STANDINGS:
            self.app.home()
        else:
            self.open(_STANDINGS)

    def open(self, tab: str) -> None:
        if tab in _SHEETS and tab not in self.sheets:
            self.sheets[tab] = _SHEETS[tab](self.match, self.poster.guests)
        self.tab = tab

    def update(self, seconds: float) -> bool:
        before = self.fireworks
        self._shown_for += seconds
        is_reviewing = seconds > 0 and self.advance_review()  # not in the first frame, which the poster needs
        return is_reviewing or (self.tab == _STANDINGS and self.fireworks != before)

    def advance_review(self) -> bool:
        """Returns whether there was any of it left."""
        if self.review.done:
            return False
        self.review.advance(_REVIEW_SLICE)
        if self.review.done and self.awards is not None:
            self.awards += self.app.keeper.add_review(self.review)
        return True

    def skip(self) -> bool:
        """Swallow Enter at first: one that was meant to hurry the last turn must not begin another game."""
        return self._shown_for < _TO_ADMIRE

    def draw(self, frame: Frame) -> None:
        if self.tab == _STANDINGS:
            self._draw_poster(frame)
        else:
            self._draw_sheet(frame)

    def _ways_out(self) -> list[Button]:
        words = self.words
        return [
            Button("home", words("results.menu"), self.app.home),
            *([Button("replay", words("saves.replay"), self.replay)] if self.replay else []),
            Button("again", again_label(words, self.match), self.again, main=True),
        ]

    def _draw_poster(self, frame: Frame) -> None:
        layout, (*others, again) = self.poster.draw(frame, self.words, self.fireworks), self._ways_out()
        cut = Cutter(layout.buttons)
        again.draw(frame, cut.top(Height.LARGE_BUTTON, Gap.MEDIUM), Type.ACTION)
        if self.open_review:
            review = Button("review", self.words("review.open"), partial(self.open_review, self.review))
            review.draw(frame, cut.top(37, Gap.CLOSE), Type.BODY)
        more = Button(("tab", "story"), self.words("results.more"), partial(self.open, "story"))
        more.draw(frame, cut.top(Height.SMALL_BUTTON, Gap.SMALL), Type.SMALL)
        for button, cell in zip(
            others, columns(cut.top(Height.SMALL_BUTTON), len(others), Gap.SMALL), strict=True
        ):
            button.draw(frame, cell, Type.SMALL)
        draw_chances(frame, self.words, layout, self.review, self.poster.guests, self.replay)
        if self.awards:
            draw_pile(
                frame, self.app, Box(layout.sky.x + Gap.LARGE, layout.band.y - 38, 142, 32), self.awards
            )

    def _draw_sheet(self, frame: Frame) -> None:
        cut = Cutter(inset(frame.content, 32, Gap.WIDE))
        draw_night(frame, self.poster.sunset.inks)
        self._draw_tabs(frame, Cutter(cut.top(54, Gap.SMALL)))
        foot, buttons = Cutter(cut.bottom(Height.LARGE_BUTTON, Gap.MEDIUM)), self._ways_out()
        row = foot.right(540, Gap.MARGIN)
        self.sheets[self.tab].draw(frame, self.words, cut.rest, foot.rest)
        for button, cell in zip(buttons, columns(inset(row, 0, 2), len(buttons), Gap.MEDIUM), strict=True):
            button.draw(frame, cell, Type.LARGE)

    def _draw_tabs(self, frame: Frame, cut: Cutter) -> None:
        words = self.words
        labels = {tab: words(f"results.tab.{tab}") for tab in (_STANDINGS, *_SHEETS)}
        row = inset(cut.right(600, Gap.WIDE), 0, Gap.SMALL)
        draw_headline(frame, words(f"results.heading.{self.tab}"), cut.rest, Type.TITLE, LEFT)
        for button, cell in zip(
            choice("tab", labels, self.tab, self.open), columns(row, len(labels), Gap.SMALL), strict=True
        ):
            button.draw(frame, cell)
