"""Staking, and the banker's throw, in a round of Anker en Zon on the stage."""

from collections.abc import Hashable
from functools import partial

from game.play.prompts.stakes import StakesDraft
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import BankerThrows, PlaceStakes
from game.rules.model import Move, Word
from game.text.sentences import answer_label
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.scenes.anchor import rack
from game.ui.scenes.royal.questions.terrace import QuestionScene, answers_of
from game.ui.scenes.royal.stage.quayside import Quayside
from game.ui.table.parts import why_beside
from game.ui.table.stage import draw_headline


class AnchorRoundScene(QuestionScene):
    def __init__(self, quayside: Quayside, question: PlaceStakes | BankerThrows) -> None:
        super().__init__(quayside.table)
        self.quayside, self.question = quayside, question
        self.draft = StakesDraft(question, (), 0) if isinstance(question, PlaceStakes) else None

    def suggest(self, move: Move) -> Hashable:
        if not (self.draft and isinstance(move, Stake)):
            return move
        self.draft.lay(move.stakes)
        return "confirm"

    def _add(self, square: str) -> None:
        if self.draft and self.draft.add(square):
            self.app.sounds.play("chips")

    def _confirm(self, stakes: Stakes) -> None:
        assert self.draft
        self.table.answer_with_care(Stake(stakes), self.draft.is_all_in(stakes))

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, draft = self.words, self.draft
        sentence, why = self.table.playback.asking(self.question)
        draw_headline(
            frame, sentence, Box(box.x + Gap.LARGE, box.y + 7, box.w - 32, Height.SUBHEADING), Type.HEADING
        )
        line = why_beside(
            frame, self.table, Box(box.x + 14, box.y + 35, box.w - Gap.MARGIN, Height.LARGE_LINE)
        )
        trouble = draft and draft.trouble(words)
        frame.text(trouble or why, line, Type.NOTE, frame.theme.warning if trouble else None, CENTRE)
        self.quayside.draw_cloth(frame, box, draft, self._add)
        if draft is None:
            throw = Button(
                Word.THROW,
                answer_label(words, self.question, Word.THROW),
                partial(self.table.answer, Word.THROW),
                main=True,
            )
            button_row(frame, answers_of(box), [throw], Type.LARGE, align=CENTRE)
            return
        cut = Cutter(Box(box.x, box.y + 306, box.w, 62))
        rack.draw_rack(
            frame, words, draft, self.table.guest(draft.seat), cut.left(290, Gap.CLOSE).move(0, -Gap.TIGHT)
        )
        rack.draw_own_amount(frame, words, draft, cut.top(26, Gap.TIGHT))
        rack.confirm_button(words, draft, self._confirm).draw(frame, cut.rest, Type.BODY)
