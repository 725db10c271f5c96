"""Things that fly across the table: dice, chips and cards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame

from game.ui.art.dice.faces import Faces
from game.ui.art.dice.tumble import BOUNCES, thrown
from game.ui.art.seats import TILTS, seat_chip
from game.ui.core.boxes import Box, Point, between, centred
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arc, phase, smooth
from game.ui.core.frame import Frame
from game.ui.table.animations.base import Animation, SoundCue
from game.ui.table.scene import TableScene

_MOST_CHIPS = 40
_CLINK = 0.15  # seconds of flight for each chip that is heard to land, a semitone above the last


class Payment(NamedTuple):
    payer: object
    payee: object
    amount: int


def along(start: Point, end: Point, share: float, height: float = 46) -> Point:
    x, y = between(start, end, smooth(share))
    return x, y - height * arc(share)


def _fly(canvas: Canvas, picture: pygame.Surface, spot: Point, opacity: float = 1.0) -> None:
    """An arc between places at the top would lead out of the window."""
    box = centred(spot, picture.width / canvas.scale, picture.height / canvas.scale)
    canvas.image(picture, box.clamp(canvas.whole).center, opacity)


def chip_of(party: object, index: int, size: int) -> pygame.Surface:
    """Return one of several tumbling chips."""
    return seat_chip(
        party if isinstance(party, int) else None, TILTS[index % len(TILTS)], size, index * 37 % 110 - 55
    )


class ChipFlight(Animation):
    """The payments have been made already; the totals count up to them as the chips arrive."""

    def __init__(
        self, table: TableScene[Any], payments: Sequence[Payment], seconds: float = 0.6, hold: float = 0
    ) -> None:
        start, end = (table.pan_of(party) for party in (payments[0][:2] if payments else (None, None)))
        count = max(1, round(seconds / _CLINK))
        clinks = (SoundCue(0.45 + 0.54 * one / count, "chip", end, min(12, one)) for one in range(count))
        super().__init__(table, seconds, hold, [SoundCue(0, "chips", start), *clinks])
        self.payments = payments
        self.progress(0)

    def progress(self, t: float) -> None:
        unit, waiting = self.table.match.record.board.rules.chip, dict[object, int]()
        for payer, payee, amount in self.payments:
            grain = max(1, unit // 10)
            waiting[payer] = waiting.get(payer, 0) - int(amount // grain * (1 - phase(t, 0, 0.6))) * grain
            waiting[payee] = waiting.get(payee, 0) + int(amount // grain * (1 - phase(t, 0.45, 1))) * grain
        self.table.playback.in_flight = waiting

    def leave(self) -> None:
        self.table.playback.in_flight = {}

    def draw(self, frame: Frame) -> None:
        unit, anchor = self.table.match.record.board.rules.chip, partial(self.table.money_anchor, frame)
        for payer, payee, amount in self.payments[:_MOST_CHIPS]:
            count = min(2 + amount // unit, 12, _MOST_CHIPS // len(self.payments) + 1)
            for index in range(count):
                share = phase(self.t, 0.4 * index / count, 0.6 + 0.4 * (index + 1) / count)
                if 0 < share < 1:
                    spot = along(anchor(payer), anchor(payee), share, 30 + 14 * (index % 4))
                    _fly(frame, chip_of(payee if share > 0.5 else payer, index, frame.px(42)), spot)


class Travel(Animation):
    """A picture flies between two places, which are asked for anew so that resizing does no harm."""

    def __init__(
        self,
        table: TableScene[Any],
        picture: Callable[[Canvas], pygame.Surface],
        route: Callable[[Canvas], tuple[Point, Point]],
    ) -> None:
        super().__init__(table, 0.55, cues=[(0.0, "card")])
        self.picture = picture
        self.route = route

    def draw(self, frame: Frame) -> None:
        if self.t < 1:
            _fly(frame, self.picture(frame), along(*self.route(frame), self.t), 1 - phase(self.t, 0.85, 1))


CUES = tuple(SoundCue(t, "dice", 0.6 * t - 0.4) for t in BOUNCES)  # they roll in from the left


class ThrownDice:
    """A throw as it lies in the tray; with `t` below 1, on its way there."""

    def __init__(self, shown: tuple[str, ...], animation_seed: int, size: float, lit: Faces = ()) -> None:
        self.shown, self.animation_seed, self.size, self.lit = shown, animation_seed, size, lit

    def __call__(self, canvas: Canvas, tray: Box, t: float = 1.0) -> None:
        width, size = canvas.px(tray.w), canvas.px(self.size)
        canvas.group(thrown(width, self.shown, t, size, self.animation_seed, lit=self.lit), tray.center)


class DiceThrow(Animation):
    def __init__(
        self, table: TableScene[Any], dice: ThrownDice, tray: Callable[[Canvas], Box], seconds: float = 0.85
    ) -> None:
        super().__init__(table, seconds, 0.2, CUES)
        self.dice, self.tray = dice, tray
        self._remark, seat = table.playback.remark, table.playback.answered.seat
        table.playback.remark = lambda: table.words("table.throwing", seat=seat)

    def leave(self) -> None:
        self.table.playback.remark = self._remark

    def draw(self, frame: Frame) -> None:
        self.dice(frame, self.tray(frame), self.t)
