"""A round of Anker en Zon, in that game's own shots."""

from collections.abc import Hashable

from game.play.prompts.stakes import StakesDraft
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.model import Move
from game.ui.art.actors import Actor, Furniture
from game.ui.core.boxes import Box, Point
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame
from game.ui.core.music import Track
from game.ui.scenes.anchor.animator import RoundAnimator
from game.ui.scenes.anchor.rack import PlayStakes
from game.ui.scenes.royal.close.close_up import CloseUp
from game.ui.scenes.royal.types import RoyalQuestion, RoyalTable
from game.views.anchor import Pennant


class Quayside(CloseUp):
    music = Track.WALTZ

    def __init__(self, table: RoyalTable) -> None:
        super().__init__(table)
        self.round = RoundAnimator(table)

    def cast(self) -> list[Actor]:
        return self.round.shot.cast()

    def furniture(self, canvas: Canvas) -> Furniture:
        return self.round.shot.furniture(canvas)

    def anchor(self, whole: Box, party: object) -> Point:
        return self.round.shot.anchor(whole, party)

    def draw_ground(self, canvas: Canvas) -> None:
        self.round.shot.draw_ground(canvas)

    def draw_set(self, canvas: Canvas) -> None:
        self.round.shot.draw_set(canvas)

    def draw_at_rest(self, frame: Frame) -> None:
        if self.round.shot is self.round.stall:
            self.draw_stall(frame, None, lambda stakes: None)
        else:
            self.round.shot.draw_at_rest(frame)

    def draw_stall(self, frame: Frame, draft: StakesDraft | None, confirm: PlayStakes) -> None:
        stakes = dict(enumerate(self.table.shown.stakes)) | ({draft.seat: draft.stakes} if draft else {})
        self.round.stall.draw_stakes(frame, Pennant(self.words("title.anchor_and_sun")), stakes, draft)
        self.round.stall.draw_answers(frame, draft, confirm)


class AnchorRoundScene(RoyalQuestion):
    def __init__(self, quayside: Quayside, question: PlaceStakes | BankerThrows) -> None:
        super().__init__(quayside.table)
        self.quayside = quayside
        self.draft = StakesDraft(question, (), 0) if isinstance(question, PlaceStakes) else None
        if isinstance(question, BankerThrows):
            quayside.round.expect_throw()

    def suggest(self, move: Move) -> Hashable:
        if not (self.draft and isinstance(move, Stake)):
            return move
        self.draft.lay(move.stakes)
        return "confirm"

    def _confirm(self, stakes: Stakes) -> None:
        assert self.draft
        self.table.answer_with_care(Stake(stakes), self.draft.is_all_in(stakes))

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.quayside.draw_stall(frame, self.draft, self._confirm)
