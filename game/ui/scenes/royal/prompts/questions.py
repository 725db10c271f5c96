"""The questions that are asked on the terrace. One that nobody has styled gets a button for each answer."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from game.rules.model import Move, Question, Word
from game.rules.royal.effects import MayChallenge
from game.rules.royal.moves import Go
from game.rules.royal.pieces import FieldType
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.movement import OfferFreeMove
from game.rules.royal.steps.turn import RollOrAnnounce
from game.text.recap import since_last_turn
from game.text.sentences import answer_label, ask
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button, Options, button_row
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.royal.stage.terrace import Terrace, ribbon_of
from game.ui.table.scene import TableScene
from game.ui.table.stage import StageScene
from game.ui.table.why import WHY, draw_why

_DECLINING = (Word.PASS, Word.ACCEPT)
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
        self.draw_offer(frame, box)
        sentence, why = ask(self.words, self.question, self.table.match.state, briefly=True)
        self.terrace.draw_title(frame, box, sentence)
        why = self.reason(frame) or why
        cut = Cutter(draw_ribbon(frame, ribbon_of(box)))
        draw_why(frame, self.table, centred(cut.right(WHY[0], Gap.TIGHT).center, *WHY))
        if advice := self._lap_advice():
            self.terrace.draw_lap(
                frame,
                cut.rest,
                advice,
                self.words("table.lap_many_waiting" if self._set_waits() else "table.lap_many"),
            )
        else:
            frame.text(why, cut.rest, Type.SMALL, frame.theme.text, CENTRE)
        self.draw_answers(frame, answers_of(box))
        if self.question.is_between_turns and (
            recap := since_last_turn(self.words, self.table.playback.events, self.question.seat)
        ):
            note = centred((box.centerx, box.y + 162), 400, 40)
            frame.panel(note, frame.theme.text, frame.theme.accent_dark, Corner.TAG, cut=True)
            frame.text(recap, inset(note, Gap.SMALL, 2), Type.SMALL, frame.theme.ink, CENTRE)

    def reason(self, frame: Frame) -> str:
        """In place of the catalogue's."""
        return ""

    def draw_offer(self, frame: Frame, box: Box) -> None:
        self.terrace.draw_props(frame, box)
        self.terrace.draw_middle(frame, box)

    def draw_answers(self, frame: Frame, box: Box) -> None:
        first, buttons = self.question.choices[0], []
        for move in self.question.choices:
            is_main = move is first and isinstance(move, Word) and move not in _DECLINING
            label = answer_label(self.words, self.question, move)
            if move is Word.BUY and (price := getattr(self.question, "price", None)):
                label = self.words("table.buy_for", price=price)
            buttons.append(Button(move, label, partial(self.table.answer, move), main=is_main))
        if len(buttons) > _MOST_IN_A_ROW:
            self._pages.draw(frame, box, buttons, 15)
        else:
            button_row(frame, inset(box, Gap.MARGIN, 0), buttons, Type.LARGE, align=CENTRE)

    def draw_quiet_pass(self, frame: Frame, box: Box) -> None:
        """Small, and away from where Throw was, so that nobody passes by habit."""
        if Word.PASS in self.question.choices:
            decline = Button(Word.PASS, self.words("answer.pass"), partial(self.table.answer, Word.PASS))
            decline.draw(frame, Box(box.right - 86, box.y + 14, 86, 28), Type.NOTE)

    def _set_waits(self) -> bool:
        state, seat = self.table.shown, self.question.seat
        return seat != state.lap and state.board.holds_set(state.casinos[seat])

    def _lap_advice(self) -> str:
        """While somebody is on the lap, that is what a throw or a free move is about."""
        state, words, seat = self.table.shown, self.words, self.question.seat
        if state.lap is None or not isinstance(self.question, RollOrAnnounce | OfferFreeMove):
            return ""
        breakers = state.board.set_breakers(state.casinos[state.lap])
        if not breakers:
            return words("table.safe_lap")
        if seat == state.lap:
            return words("table.own_lap", casinos=breakers)
        if isinstance(self.question, RollOrAnnounce):
            return words("table.lap_waiting" if self._set_waits() else "table.lap", casinos=breakers)
        fields = challenge_fields(state, self.question)
        return words("table.lap_challenge", field=state.board.track[fields[0]].what) if fields else ""


def challenge_fields(state: RoyalState, question: OfferFreeMove) -> list[int]:
    """Those within reach on which the player could challenge."""
    kinds = {
        field: state.board.track[field].what for field in question.fields if state.casinos[question.seat]
    }
    return [
        field for field, kind in kinds.items() if isinstance(kind, FieldType) and MayChallenge() in kind.does
    ]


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
