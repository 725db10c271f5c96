"""The questions of the wide shot. One that nobody has styled gets a button for each answer."""

from functools import partial
from typing import Any

from game.rules.model import Question, Word
from game.rules.royal.moves import Go
from game.rules.royal.steps.casinos import OfferCasino
from game.rules.royal.steps.jokers import OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.ui.art.cards.dealing import dealt
from game.ui.art.cards.faces import joker_back
from game.ui.art.royal.fields import draw_tags
from game.ui.art.shapes import draw_glow
from game.ui.art.shouts import draw_shout, fitting
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button, Options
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
    """It is answered on the ring. The terrace shows the field that is pointed at."""

    question: OfferFreeMove

    def draw_stage(self, frame: Frame, box: Box) -> None:
        state, game = self.table.shown, self.table.playback
        urgent = challenge_fields(state, self.question) if state.lap is not None else []
        pointed = [field for field in self.question.fields if frame.is_pointed_at(Go(field))]
        self.wide.draw_large(frame, [*pointed, *urgent, state.fields[self.question.seat]][0])
        for control in filter(None, (frame.find(Go(field)) for field in urgent)):
            frame.panel(control.box.inflate(5, 5), None, frame.theme.accent_light, Corner.PAPER, 2.6)
        cut = Cutter(frame.place(UPPER_ROW))
        if Word.PASS in self.question.choices:
            stay = Button(Word.PASS, self.words("answer.pass"), self.giving(Word.PASS))
            stay.draw(frame, inset(cut.left(124, Gap.CLOSE), 0, Gap.CLOSE), Type.LEAD)
        draw_remark(
            frame,
            lap_advice(game, self.question) or self.words("table.click_a_field"),
            cut.rest.move(0, Gap.TIGHT),
        )
        self.draw_headline(frame)
