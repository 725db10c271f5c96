"""The questions of the wide shot. One that nobody has styled gets a button for each answer."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from game.rules.model import Move, Question, Word
from game.rules.royal.moves import Go
from game.rules.royal.pieces import Casino
from game.rules.royal.steps.casinos import OfferCasino
from game.rules.royal.steps.jokers import OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.ui.art.cards.dealing import dealt
from game.ui.art.cards.faces import joker_back
from game.ui.art.royal.fields import draw_tags
from game.ui.art.shapes import draw_glow
from game.ui.art.shouts import draw_shout, fitting
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.intents import Intent
from game.ui.core.theme import Corner, Gap, Icon, Type
from game.ui.kit.buttons import Button, Options
from game.ui.kit.ornament import draw_ring
from game.ui.scenes.royal.layout import THROW
from game.ui.scenes.royal.types import RoyalQuestion
from game.ui.scenes.royal.wide.terrace import EASEL, UPPER_ROW, WideShot, draw_remark
from game.ui.table.shot import ask_why
from game.views.royal.ring import field_description
from game.views.royal.terrace import answers, casino_tags, challenge_fields, lap_advice, recap, remark
from game.views.sums import sums_of

_MOST_IN_A_ROW = 3
_JOKER = 170  # the pile's height


class TerraceQuestion(RoyalQuestion):
    def __init__(self, wide: WideShot, question: Question[Any]) -> None:
        super().__init__(wide.table)
        self.wide, self.question = wide, question
        self._pages = Options("answers", _MOST_IN_A_ROW)

    def buttons(self) -> list[Button]:
        return [
            Button(move, label, self.giving(move), main=is_main)
            for move, label, is_main in answers(self.table.playback, self.question)
        ]

    def draw_stage(self, frame: Frame, box: Box) -> None:
        game, others = (
            self.table.playback,
            [button for button in self.buttons() if button.key is not Word.ROLL],
        )
        news = recap(game, self.question)
        self.wide.draw_name(frame, remark(game) or news * bool(others))
        draw_remark(frame, news * (not others), frame.place(UPPER_ROW.move(0, Gap.LARGE)))
        for button in self.buttons():
            if button.key is Word.ROLL:
                button.draw(frame, frame.place(THROW), Type.HEADLINE if button.main else Type.LEAD)
        if others:
            size = Type.HEADLINE if len(others) == 1 else Type.LEAD
            self._pages.draw(frame, inset(frame.place(UPPER_ROW), 60 * (len(others) == 1), 0), others, size)

    def draw_headline(self, frame: Frame) -> None:
        """Draw the question where Throw was, so that a click too many answers nothing."""
        box = frame.place(THROW)
        theme, is_lit = frame.theme, ask_why(frame, self.table, box)
        draw_glow(frame, box.inflate(120, 70), theme.ground, 1)
        sentence = self.table.playback.asking(self.question)[0]
        frame.label(sentence, box, Type.LEAD, theme.accent_light if is_lit else theme.text, CENTRE)


class PurchaseScene(TerraceQuestion):
    question: OfferCasino | OfferPile

    def draw_stage(self, frame: Frame, box: Box) -> None:
        easel, question = frame.place(EASEL), self.question
        if isinstance(question, OfferCasino):
            self.wide.draw_large(frame, question.casino.field)
            about = field_description(self.words, self.table.shown, question.casino.field)
            frame.explain("story", easel, partial(Tip, "", about))
            draw_tags(
                frame,
                casino_tags(self.table.playback, question.seat, Word.BUY, question.casino),
                easel.move(0, 52),
            )
        else:
            back = joker_back(frame.px(_JOKER))
            frame.group(dealt(back, back, 0), (easel.centerx + _JOKER * 0.41, easel.centery + Gap.SMALL))
        price = fitting(frame, sums_of(self.words, question.price), easel.w, Type.HEADLINE)
        tag = easel.move_to(h=44).move(0, -Gap.TIGHT).inflate(Gap.SMALL, 0)
        frame.panel(tag, frame.theme.ground, frame.theme.accent, Corner.PANEL, 2, cut=True)
        draw_shout(frame, price.text, inset(tag, Gap.MEDIUM, 0), Type.HEADLINE)
        cut, (buy, decline) = Cutter(frame.place(UPPER_ROW)), self.buttons()
        buy.draw(frame, cut.right(EASEL.w + Gap.MEDIUM, Gap.MARGIN), Type.HEADLINE)
        decline.draw(frame, inset(cut.rest, Gap.CLOSE), Type.LEAD)
        self.draw_headline(frame)


class FreeMoveScene(TerraceQuestion):
    """It is answered on the ring, and the terrace shows the field that is pointed at.

    A pad or a finger also steps round the ring, as a long track has small fields.
    """

    question: OfferFreeMove

    def __init__(self, wide: WideShot, question: OfferFreeMove) -> None:
        super().__init__(wide, question)
        state = self.table.shown
        self._urgent = challenge_fields(state, question) if state.lap is not None else []
        self._here = state.fields[question.seat]
        self._ahead = sorted(question.fields, key=lambda field: (field - self._here) % len(state.board.track))
        self.stepped_to = [*self._urgent, *self._ahead][0]

    def suggest(self, move: Move) -> Hashable:
        self.stepped_to = move.field if isinstance(move, Go) else self.stepped_to
        return move

    def _step(self, way: int, to_a_casino: bool = False) -> None:
        at, track = self._ahead.index(self.stepped_to), self.table.shown.board.track
        others = (self._ahead[at + 1 :] + self._ahead[:at])[::way]
        wanted = (field for field in others if not to_a_casino or isinstance(track[field].what, Casino))
        self.stepped_to = next(wanted, self.stepped_to)

    def draw_stage(self, frame: Frame, box: Box) -> None:
        steps = frame.focus.device in ("pad", "touch")
        pointed = [field for field in self.question.fields if frame.is_pointed_at(Go(field))]
        self.wide.draw_large(frame, [*pointed, *[self.stepped_to] * steps, *self._urgent, self._here][0])
        for control in filter(None, (frame.find(Go(field)) for field in self._urgent)):
            frame.panel(control.box.inflate(5, 5), None, frame.theme.accent_light, Corner.PAPER, 2.6)
        cut = Cutter(frame.place(UPPER_ROW))
        if Word.PASS in self.question.choices:
            stay = Button(Word.PASS, self.words("answer.pass"), self.giving(Word.PASS))
            stay.draw(frame, inset(cut.left(124, Gap.CLOSE), 0, Gap.CLOSE), Type.LEAD)
        if steps:
            self._draw_steps(frame, cut)
        else:
            advice = lap_advice(self.table.playback, self.question) or self.words("table.click_a_field")
            draw_remark(frame, advice, cut.rest.move(0, Gap.TIGHT))
        self.draw_headline(frame)

    def _draw_steps(self, frame: Frame, cut: Cutter) -> None:
        if tile := frame.find(Go(self.stepped_to)):
            draw_ring(frame, tile.box)
        sides = (
            (-1, "left", cut.left, Intent.LEFT, Intent.PREVIOUS_TAB),
            (1, "right", cut.right, Intent.RIGHT, Intent.NEXT_TAB),
        )
        for way, arrow, side, step, jump in sides:
            button = Button(("step", way), "", partial(self._step, way), arrow)
            button.draw(frame, centred(side(Icon.KNOB, Gap.MEDIUM).center, Icon.KNOB, Icon.KNOB))
            frame.bind(jump, partial(self._step, way, True), near=button.key)
            if frame.focus.focused == "go":
                frame.bind(step, partial(self._step, way))
        Button("go", self.words("table.go"), self.giving(Go(self.stepped_to)), main=True).draw(
            frame, cut.rest
        )
