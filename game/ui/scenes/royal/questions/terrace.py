"""The questions that are asked on the terrace. One that nobody has styled gets a button for each answer."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from game.rules.model import Move, Question, Word
from game.rules.royal.moves import Go
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.movement import OfferFreeMove
from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button, Options, button_row
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.royal.stage.terrace import Terrace, ribbon_of
from game.ui.table.parts import why_beside
from game.ui.table.scene import TableScene
from game.ui.table.stage import StageScene
from game.views.royal.terrace import answers, challenge_fields, lap_advice, recap

_MOST_IN_A_ROW = 4


class QuestionScene(StageScene):
    table: TableScene[RoyalState]

    def suggest(self, move: Move) -> Hashable:
        """Set the controls to `move`, and return the key of the one that plays it."""
        return move


def answers_of(box: Box) -> Box:
    return Box(box.x + Gap.SMALL, box.y + 318, box.w - Gap.LARGE, 41)


class TerraceQuestion(QuestionScene):
    def __init__(self, terrace: Terrace, question: Question[Any]) -> None:
        super().__init__(terrace.table)
        self.terrace, self.question = terrace, question
        self._pages = Options("answers", _MOST_IN_A_ROW)

    def draw_stage(self, frame: Frame, box: Box) -> None:
        game = self.table.playback
        self.draw_offer(frame, box)
        sentence, why = game.asking(self.question)
        self.terrace.draw_title(frame, box, sentence)
        line = why_beside(frame, self.table, draw_ribbon(frame, ribbon_of(box)))
        if lap := lap_advice(game, self.question):
            self.terrace.draw_lap(frame, line, lap)
        else:
            frame.text(self.reason(frame) or why, line, Type.SMALL, frame.theme.text, CENTRE)
        self.draw_answers(frame, answers_of(box))
        if said := recap(game, self.question):
            note = centred((box.centerx, box.y + 162), 400, Height.BUTTON)
            frame.panel(note, frame.theme.text, frame.theme.accent_dark, Corner.TAG, cut=True)
            frame.text(said, inset(note, Gap.SMALL, 2), Type.SMALL, frame.theme.ink, CENTRE)

    def reason(self, frame: Frame) -> str:
        """Return a line to show in place of the catalogue's."""
        return ""

    def draw_offer(self, frame: Frame, box: Box) -> None:
        self.terrace.draw_props(frame, box)
        self.terrace.draw_middle(frame, box)

    def draw_answers(self, frame: Frame, box: Box) -> None:
        buttons = [
            Button(move, label, partial(self.table.answer, move), main=is_main)
            for move, label, is_main in answers(self.table.playback, self.question)
        ]
        if len(buttons) > _MOST_IN_A_ROW:
            self._pages.draw(frame, box, buttons, Type.SMALL)
        else:
            button_row(frame, inset(box, Gap.MARGIN, 0), buttons, Type.LARGE, align=CENTRE)

    def draw_quiet_pass(self, frame: Frame, box: Box) -> None:
        """Draw Pass small, and away from where Throw was, so that nobody passes by habit."""
        if Word.PASS in self.question.choices:
            decline = Button(Word.PASS, self.words("answer.pass"), partial(self.table.answer, Word.PASS))
            decline.draw(frame, Box(box.right - 86, box.y + 14, 86, 28), Type.NOTE)


class FreeMoveScene(TerraceQuestion):
    """It is answered on the ring. The stage shows the field that is pointed at."""

    question: OfferFreeMove

    def draw_offer(self, frame: Frame, box: Box) -> None:
        state = self.table.shown
        urgent = challenge_fields(state, self.question) if state.lap is not None else []
        pointed = [field for field in self.question.fields if frame.is_pointed_at(Go(field))]
        self.terrace.draw_props(frame, box)
        self.terrace.draw_field(frame, box, [*pointed, *urgent, state.fields[self.question.seat]][0])
        for control in filter(None, (frame.find(Go(field)) for field in urgent)):
            frame.panel(control.box.inflate(5, 5), None, frame.theme.accent_light, Corner.PAPER, 2.6)

    def draw_answers(self, frame: Frame, box: Box) -> None:
        self.draw_quiet_pass(frame, box)
