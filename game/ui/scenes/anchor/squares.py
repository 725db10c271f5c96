"""The squares in play: what lies on them, what a throw has hit, and what they say when pointed at."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.play.prompts.stakes import StakesDraft
from game.rules.anchor.cloth import Cloth, Square
from game.text.translator import Translator
from game.ui.art.anchor import quay
from game.ui.art.anchor.cloth import draw_hem, draw_square_outline, laid_out, square_boxes
from game.ui.art.anchor.stacks import Laid, draw_stacks
from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button
from game.views.anchor import payout, square_note


class OnSquare(NamedTuple):
    seat: int
    square: str
    laid: Laid


class Squares(NamedTuple):
    words: Translator
    board: Cloth
    stakes: Sequence[OnSquare]
    faces: tuple[str, ...]  # of the throw that is being settled
    draft: StakesDraft | None
    add: Callable[[str], object]

    def draw(self, frame: Frame, cloth: Box, tips_at: Point) -> None:
        """`tips_at` is clear of the cloth, the dice and the chips."""
        squares = laid_out(self.board)
        pointed = next((one for one in squares if frame.is_pointed_at(("square", one.name))), None)
        draw_hem(frame, self.words, self.board, cloth, pointed)
        for index, (square, box) in enumerate(zip(squares, square_boxes(cloth), strict=True)):
            add = partial(self.add, square.name) if self.draft else None
            lit = frame.add(
                Control(
                    ("square", square.name),
                    Box(box.topleft, (box.w - 18, box.h)),
                    add,
                    partial(self._tip, square, tips_at),
                )
            )
            hits = self.faces.count(square.name)
            if lit or hits:
                draw_square_outline(frame, cloth, index, quay.ORANGE)
            elif self.faces:
                draw_square_outline(frame, cloth, index, None)
            self._draw_stakes(frame, square, box)
            if hits:
                is_full = sum(one.square == square.name for one in self.stakes) > 10
                sign = centred(
                    box.center if is_full else (box.centerx, box.bottom - 13), max(70, box.w * 0.33), 24
                )
                frame.panel(sign, frame.theme.accent, frame.theme.ink, Corner.TAG, 1.3, cut=True)
                frame.text(
                    payout(self.words, square.net[hits]),
                    sign.inflate(-Gap.CLOSE, 0),
                    Type.BODY,
                    frame.theme.ink,
                    CENTRE,
                    bold=True,
                )

    def _draw_stakes(self, frame: Frame, square: Square, box: Box) -> None:
        laid = sorted(
            (one.laid for one in self.stakes if one.square == square.name), key=lambda one: not one.lit
        )
        if laid:
            least, reach = self.board.rules.minimum_stake, box.inflate(Gap.SMALL, 24)
            frame.cached(
                (*laid, self.words, least), reach, lambda on: draw_stacks(on, self.words, box, laid, least)
            )
        if self.draft and square.name in self.draft.laid:
            take = partial(self.draft.take, square.name)
            back = Button(("take", square.name), "", take, "minus", tip=self.words("anchor.take_back"))
            back.draw(
                frame, centred((box.right - 7, box.bottom - Gap.MEDIUM if box.h > 90 else box.y + 11), 22, 22)
            )

    def _tip(self, square: Square, centre: Point) -> Tip:
        laid = {one.seat: one.laid.amount for one in self.stakes if one.square == square.name}
        refusal = self.draft.why_not(self.words, square.name) if self.draft else ""
        return Tip(*square_note(self.words, self.board, square, laid, refusal), centre=centre)
