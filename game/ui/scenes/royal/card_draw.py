"""A card is dealt and turned over: for a bet, or to begin the winner's lap."""

import pygame

from game.rules.royal.events import LapCardDrawn
from game.rules.royal.throws import RANKS, Card
from game.text.translator import Translator
from game.ui.art.cards.dealing import TURNS_OVER, dealt
from game.ui.art.cards.faces import card_back, card_face
from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.royal.bet_throw import BetThrow
from game.ui.scenes.royal.stage.terrace import Terrace, easel_of, ribbon_of
from game.ui.table.animations.base import StageAnimation

CARD = 166


def face_of(canvas: Canvas, words: Translator, card: Card, height: float) -> pygame.Surface:
    rank = RANKS[card.value]
    return card_face(
        rank, card.suit, canvas.px(height), "" if rank.isdigit() else words(f"rank_letter.{rank}")
    )


def _draw_dealt(canvas: Canvas, words: Translator, box: Box, card: Card, t: float) -> None:
    back = card_back(canvas.px(CARD))
    canvas.group(dealt(face_of(canvas, words, card, CARD) if t >= TURNS_OVER else back, back, t), box.center)


class CardDraw(BetThrow):
    seconds = 1.3
    sounds = ((0.0, "card"), (0.8, "card"))

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        assert isinstance(self.event.throw, Card)
        _draw_dealt(canvas, self.words, box, self.event.throw, t)


class LapCardDraw(StageAnimation):
    def __init__(self, terrace: Terrace, event: LapCardDrawn) -> None:
        super().__init__(
            terrace.table,
            1.6,
            1.2,
            [(0.0, "card"), (1, "win" if event.card.colour == "red" else "loss")],
            [event.seat],
        )
        self.terrace, self.event = terrace, event

    def progress(self, t: float) -> None:
        if t == 1:
            self.table.playback.moods[self.event.seat] = "win" if self.event.card.colour == "red" else "lose"

    def draw_stage(self, frame: Frame, box: Box) -> None:
        words, seat, card = self.words, self.event.seat, self.event.card
        self.terrace.draw_title(frame, box, words("lap.title"))
        said = words(f"lap.{card.colour}" if self.t == 1 else "lap.rule", seat=seat)
        frame.text(
            said, draw_ribbon(frame, ribbon_of(box)), Type.BODY, frame.theme.accent_light, CENTRE, bold=True
        )
        _draw_dealt(frame, words, easel_of(box).move(0, Gap.CLOSE), card, self.t)
