"""The throw that decides a bet: a die, a card or the wheel, with what would win lit before it falls."""

from game.rules.royal.events import BetThrown
from game.rules.royal.moves import Bet
from game.rules.royal.picks import Pick
from game.rules.royal.throws import THROWS, Card, Game, Throw
from game.ui.art.actors import Gesture, Stance
from game.ui.art.lighting import Light, glow, paint_light
from game.ui.art.roulette import wheel
from game.ui.art.roulette.spin import RATTLES, ball_at, draw_spin
from game.ui.art.royal.picks import draw_dealt, draw_pick_cells
from game.ui.art.royal.rooms import paint_rail, paint_sunburst, paint_table, paint_walls, paint_window
from game.ui.art.seats import draw_stack
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.core.frame import Frame
from game.ui.core.music import Track
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.royal.gamble.room import RoomShot
from game.ui.scenes.royal.types import RoyalTable
from game.ui.table.animations.base import SoundCue
from game.ui.table.animations.flights import CUES, ThrownDice
from game.ui.table.shot import ShotMotion
from game.views.royal.bets import short_pick
from game.views.royal.gamble import Wager, decides_a_set

DIE, CARD = 196, 330
_SUSPENSE, _LONGER_SUSPENSE = 0.4, 0.9  # seconds between the prop coming to rest and the verdict


def winning(pick: Pick) -> list[Throw]:
    return list(filter(pick.wins, THROWS[pick.game]))


def lit_die(pick: Pick, value: int, animation_seed: int, size: float) -> ThrownDice:
    return ThrownDice((str(value),), animation_seed, size, tuple(str(one.value) for one in winning(pick)))


class ThrowShot(RoomShot):
    """`throw` is set when the prop begins to move."""

    seconds = 1.3
    stances = Stance(157, 340, 1.47, lean=3), Stance(1131, 340, 1.5, -1, 3)
    gestures: tuple[Gesture, Gesture] = "toss", "tense"
    table_top = 440
    figures = Box(176, 640, 450, 74), Box(654, 640, 450, 74)
    aligns = CENTRE, CENTRE
    terms, stake = Box(70, 576, 220, 48), Box(1005, 572, 265, 52)

    def __init__(self, table: RoyalTable, wager: Wager, bet: Bet) -> None:
        super().__init__(table, wager)
        self.bet, self.animation_seed = bet, len(table.playback.log)
        self.throw: Throw | None = None

    def paint_ground(self, canvas: Canvas) -> None:
        paint_walls(canvas, self.room)
        paint_window(canvas, self.room, 67, 0.9)
        paint_light(
            canvas,
            canvas.place(centred((700, 330), 560, 560)),
            glow(canvas.spot((700, 330)), 280, self.room.inks.darkest, 0.9),
        )
        self.paint_limelight(canvas)
        paint_table(canvas, self.room, self.table_top)
        paint_rail(canvas, self.room.inks, 636)

    def cues(self) -> list[SoundCue]:
        raise NotImplementedError

    def draw_prop(self, frame: Frame, throw: Throw) -> None:
        raise NotImplementedError

    def draw_at_rest(self, frame: Frame) -> None:
        assert self.throw
        self._draw_terms(frame, frame.place(self.terms))
        if self.bet.stake:
            cut = Cutter(frame.place(self.stake))
            draw_stack(frame, self.wager.seat, cut.left(70, Gap.SMALL).move(0, Gap.CLOSE).center, 3, 64)
            frame.label(self.words("bet.stake_of", seat=self.wager.seat), cut.rest, Type.LEAD)
        self.draw_figures(frame, self.bet, self.figures, self.aligns)
        self.draw_prop(frame, self.throw)

    def terms_said(self) -> tuple[str, str]:
        return f"{self.bet.odds}:1", self.words.percent(self.bet.pick.chance, 0)

    def _draw_terms(self, canvas: Canvas, box: Box) -> None:
        (large, small), ink, cut = self.terms_said(), canvas.theme.ink, Cutter(inset(box, Gap.MEDIUM, 0))
        canvas.panel(box, canvas.theme.text, radius=Corner.PANEL, cut=True)
        canvas.label(small, cut.right(70), Type.LEAD, ink, CENTRE)
        canvas.label(large, cut.rest, Type.HEADLINE, ink, CENTRE, role="headline")


class DieThrow(ThrowShot):
    def cues(self) -> list[SoundCue]:
        return list(CUES)

    def draw_prop(self, frame: Frame, throw: Throw) -> None:
        self.draw_heading(frame)
        draw_pick_cells(frame, self.words, self.bet.pick, frame.place(Box(354, 539, 572, 85)))
        lit_die(self.bet.pick, throw.value, self.animation_seed, DIE)(
            frame, frame.place(centred((720, 362), 1100, 0)), self.t
        )


class CardDraw(ThrowShot):
    def cues(self) -> list[SoundCue]:
        return [SoundCue(0, "card", -0.2), SoundCue(0.72, "card", 0.2)]

    def draw_prop(self, frame: Frame, throw: Throw) -> None:
        assert isinstance(throw, Card)
        self.draw_heading(frame)
        draw_pick_cells(frame, self.words, self.bet.pick, frame.place(Box(312, 508, 656, 118)))
        draw_dealt(frame, self.words, throw, frame.spot((670, 312)), CARD, self.t)


class RouletteSpin(ThrowShot):
    seconds = 3.5
    stances = Stance(159, 333, 1.63, lean=5), Stance(1121, 333, 1.63, -1, 5)
    gestures = "tense", "tense"
    table_top = 460
    figures = Box(14, 634, 416, 74), Box(850, 634, 416, 74)
    aligns = LEFT, RIGHT
    terms, stake = Box(25, 565, 247, 48), Box(1035, 563, 240, 52)
    wheel_box = centred((640, 391), 633, 633)

    def paint_ground(self, canvas: Canvas) -> None:
        box, night = canvas.place(self.wheel_box), canvas.theme.ground
        paint_walls(canvas, self.room)
        paint_sunburst(canvas, self.room.inks, self.wheel_box.center, 800)
        paint_light(canvas, canvas.whole, Light(box.center, 767, ((0.35, night, 0), (1, night, 0.55))))
        self.paint_limelight(canvas)
        paint_table(canvas, self.room, self.table_top)
        shadow = box.scale_by(1.09).move(5, 13)
        paint_light(canvas, shadow, Light(shadow.center, shadow.w / 2, ((0.88, night, 0.75), (1, night, 0))))
        canvas.image(wheel.bowl(canvas.px(box.w)), box.center)

    def cues(self) -> list[SoundCue]:
        assert self.throw
        sides = (wheel.polar(*ball_at(self.throw.value, t, self.animation_seed))[0] / 200 for t in RATTLES)
        rattles = (
            SoundCue(t, "rattle", side, -index)
            for index, (t, side) in enumerate(zip(RATTLES, sides, strict=True))
        )
        return [SoundCue(0, "ball"), *rattles]

    def terms_said(self) -> tuple[str, str]:
        return short_pick(self.words, self.bet.pick), f"{self.bet.odds}:1"

    def draw_prop(self, frame: Frame, throw: Throw) -> None:
        lit = [one.value for one in winning(self.bet.pick)]
        draw_spin(frame, frame.place(self.wheel_box), lit, throw.value, self.t, self.animation_seed)


_SHOTS = {Game.DICE: DieThrow, Game.CARDS: CardDraw, Game.ROULETTE: RouletteSpin}


def throw_shot(table: RoyalTable, wager: Wager, bet: Bet) -> ThrowShot:
    return _SHOTS[wager.game](table, wager, bet)


class BetThrow(ShotMotion):
    """The room holds its breath before the verdict. A click goes straight to that."""

    def __init__(self, shot: ThrowShot, event: BetThrown) -> None:
        shot.throw, self.event, wager = event.throw, event, shot.wager
        suspense = _LONGER_SUSPENSE if decides_a_set(shot.table.shown, wager) else _SUSPENSE
        is_seen = shot.table.has_person([wager.seat, wager.rival])
        cues = [*shot.cues(), *[SoundCue(0, "murmur")] * (is_seen and suspense > _SUSPENSE)]
        super().__init__(shot, shot.seconds, suspense, cues, paced_for=(wager.seat, wager.rival))
        self.hold *= not shot.table.playback.hurried

    @property
    def music(self) -> Track | None:
        """The band stops a bounce early, so that the ball's last one falls in silence."""
        return Track.SILENCE if isinstance(self.shot, RouletteSpin) and self.t >= RATTLES[-3] else None

    def skip(self) -> bool:
        super().skip()
        self.hold = 0
        return True
