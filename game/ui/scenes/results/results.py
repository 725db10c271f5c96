"""The winner's poster, which leads on to the prizes."""

from collections.abc import Callable
from functools import partial

from game.analysis.guest_book.counting import Award
from game.analysis.review import Review
from game.play.match import Match
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns, rows
from game.ui.core.frame import Frame
from game.ui.core.intents import Intent
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.guest_book.new_stickers import draw_pile
from game.ui.scenes.results.chances import draw_chances
from game.ui.scenes.results.poster import WinnersPoster
from game.ui.scenes.results.prizes import PrizesScene, PrizeWays
from game.ui.scenes.results.story import StoryScene
from game.ui.table.names import words_at
from game.views.results import again_label

_REVIEW_SLICE = 0.015  # seconds of each frame

_FIREWORKS_SECONDS = 2.0
_TO_ADMIRE = 3.0  # seconds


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
        self.awards: list[Award] | None = None  # None unless the guest book has counted the game just now

    @property
    def words(self) -> Translator:
        return words_at(self.app.words, self.match.record)

    @property
    def fireworks(self) -> float:
        """How far they have opened, from 0 to 1."""
        return 1.0 if self.app.settings.reduced_motion else min(1.0, self._shown_for / _FIREWORKS_SECONDS)

    def escape(self) -> None:
        self.app.home()

    def update(self, seconds: float) -> bool:
        before = self.fireworks
        self._shown_for += seconds
        is_reviewing = seconds > 0 and self.advance_review()  # not in the first frame, which the poster needs
        return is_reviewing or self.fireworks != before

    def advance_review(self) -> bool:
        """Returns whether there was any of it left."""
        if self.review.done:
            return False
        self.review.advance(_REVIEW_SLICE)
        if self.review.done and self.awards is not None:
            self.awards += self.app.keeper.add_review(self.review)
        return True

    def skip(self) -> bool:
        """Swallow Enter at first: one that was meant to hurry the last turn must not leave the poster."""
        return self._shown_for < _TO_ADMIRE

    def _open_story(self) -> None:
        self.app.stack.push(StoryScene(self.app, self.match))

    def _open_prizes(self) -> None:
        review = partial(self.open_review, self.review) if self.open_review else None
        self.app.stack.push(
            PrizesScene(self.app, self.review, PrizeWays(self.again, review, self.advance_review))
        )

    def draw(self, frame: Frame) -> None:
        layout = self.poster.draw(frame, self.words, self.fireworks)
        self._draw_buttons(frame, Cutter(layout.buttons))
        draw_chances(frame, self.words, layout, self.review, self.poster.guests, self.replay)
        if self.awards:
            place = Box(layout.sky.x + Gap.LARGE, layout.band.y - 56, 156, Height.BUTTON)
            draw_pile(frame, self.app, place, self.awards)

    def _draw_buttons(self, frame: Frame, cut: Cutter) -> None:
        words = self.words
        gold = Button("prizes", words("prizes.open"), self._open_prizes, main=True)
        gold.draw(frame, cut.top(Height.GOLD_BUTTON, Gap.MEDIUM))
        looking = [Button("story", words("results.tab.story"), self._open_story)]
        again = Button("again", again_label(words, self.match), self.again)
        leaving = [again, Button("home", words("results.menu"), self.app.home)]
        if self.open_review:
            looking.insert(0, Button("review", words("review.open"), partial(self.open_review, self.review)))
        if self.replay:
            looking.append(Button("replay", "", self.replay, "play", tip=words("saves.replay")))
        frame.bind(Intent.OTHER, looking[0].action, looking[0].label)
        for buttons, row in zip((looking, leaving), rows(cut.rest, 2, Gap.SMALL), strict=True):
            line = Cutter(row)
            if not buttons[-1].label:
                buttons.pop().draw(frame, line.right(row.h, Gap.SMALL))
            for button, cell in zip(buttons, columns(line.rest, len(buttons), Gap.SMALL), strict=True):
                button.draw(frame, cell, Type.LEAD)
