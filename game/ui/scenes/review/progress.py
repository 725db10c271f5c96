"""The wait for the review of a long game."""

from game.analysis.review import Review
from game.ui.art.guests import draw_porter
from game.ui.core.boxes import Cutter, centred, inset
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Gap, Height, Width
from game.ui.kit.busy import draw_progress
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import framed_panel
from game.ui.scenes.review.review import ReviewScene, ReviewWays, draw_backdrop

_SLICE = 0.04  # seconds; nothing but the bar moves here


class ReviewProgress(Scene):
    def __init__(self, app: AppContext, review: Review, ways: ReviewWays) -> None:
        super().__init__(app)
        self.review, self.ways = review, ways

    def update(self, seconds: float) -> bool:
        self.review.advance(_SLICE)
        if self.review.done:
            self.close()
            self.app.stack.push(ReviewScene(self.app, self.review, self.ways))
        return True

    def draw(self, frame: Frame) -> None:
        draw_backdrop(frame)
        panel = centred(frame.content.center, 620, 200)
        framed_panel(frame, panel)
        cut = Cutter(inset(panel, Gap.MARGIN, 24))
        draw_porter(frame, cut.left(130, 24))
        Button("back", self.words("back"), self.close).draw(
            frame, centred(cut.bottom(Height.BUTTON).center, Width.BUTTON, Height.BUTTON)
        )
        draw_progress(frame, cut.rest, self.words("review.judging"), self.review.progress)
