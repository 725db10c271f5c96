"""The throw that decides a bet: a die, a card or the wheel. Also the card that begins the winner's lap."""

import pygame

from game.rules.royal.events import BetThrown, LapCardDrawn
from game.rules.royal.throws import RANKS, Card
from game.text.translator import Translator
from game.ui.art.cards.dealing import TURNS_OVER, dealt
from game.ui.art.cards.faces import card_back, card_face
from game.ui.art.roulette.spin import RATTLES, spun
from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.easing import phase
from game.ui.core.frame import Frame
from game.ui.core.music import Track
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.royal.stage.gaming_room import GamingRoom
from game.ui.scenes.royal.stage.terrace import Terrace, easel_of, ribbon_of
from game.ui.table.animations.base import StageAnimation
from game.ui.table.animations.flights import CUES, ThrownDice

_SUSPENSE = 0.4  # seconds between the prop coming to rest and the verdict


class BetThrow(StageAnimation):
    seconds: float
    sounds: tuple[tuple[float, str], ...]

    def __init__(self, room: GamingRoom, event: BetThrown) -> None:
        self._moving = self.seconds / (self.seconds + _SUSPENSE)
        cues = [(t * self._moving, sound) for t, sound in self.sounds]
        super().__init__(
            room.table,
            self.seconds + _SUSPENSE,
            1.0,
            [*cues, (1, "win-small" if event.won else "loss")],
            (room.wager.seat, room.wager.rival),
        )
        self.room, self.event = room, event
        room.bet, room.prop, room.thrown = event.bet, self.draw_prop, None

    def progress(self, t: float) -> None:
        if t == 1:
            self.room.thrown = self.event
            wager, moods = self.room.wager, self.table.playback.moods
            moods[wager.seat] = "win" if self.event.won else "lose"
            if wager.rival is not None:
                moods[wager.rival] = "lose" if self.event.won else "win"

    def draw_stage(self, frame: Frame, box: Box) -> None:
        self.room.draw_throw(frame, box, phase(self.t, 0, self._moving))
        if self.t < 1 and self.table.controller.panel != "bar":
            frame.text(
                self.words("bet.skip"),
                Box(box.x, box.y + 330, box.w, Height.LINE),
                Type.NOTE,
                frame.theme.muted,
                CENTRE,
            )

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        raise NotImplementedError


BET_DIE = 104


class DieThrow(BetThrow):
    seconds = 1.3
    sounds = CUES

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        ThrownDice((str(self.event.throw.value),), self.animation_seed, BET_DIE)(canvas, box, t)


WHEEL = 254


class RouletteSpin(BetThrow):
    seconds = 3.5
    sounds = ((0.0, "ball"), *((t, "rattle") for t in RATTLES))

    @property
    def music(self) -> Track | None:
        """The fade begins a bounce early, so that the last one falls in silence."""
        return Track.SILENCE if RATTLES[-3] * self._moving <= self.t < 1 else None

    def draw_prop(self, canvas: Canvas, box: Box, t: float) -> None:
        canvas.group(spun(canvas.px(WHEEL), self.event.throw.value, t, self.animation_seed), box.center)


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
            [(0.0, "card"), (1, "win-small" if event.card.colour == "red" else "loss")],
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
