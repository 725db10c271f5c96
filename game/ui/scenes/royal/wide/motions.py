"""Tokens on their way."""

from game.rules.royal import events
from game.ui.core.boxes import Box
from game.ui.core.canvas import DESIGN
from game.ui.core.easing import arc, phase
from game.ui.core.frame import Frame
from game.ui.scenes.royal.layout import layout_at
from game.ui.scenes.royal.wide.promenade import draw_token
from game.ui.scenes.royal.wide.terrace import WideShot
from game.ui.table.animations.base import Animation, Cues, SoundCue
from game.ui.table.animations.flights import along

_HOP = 0.11
_LONGEST_WALK = 2.0
_MOST_HEARD = 16  # hops


class Walk(Animation):
    """The shot leaves the tokens of these `seats` to it."""

    def __init__(self, wide: WideShot, seats: tuple[int, ...], seconds: float, cues: Cues) -> None:
        super().__init__(wide.table, seconds, cues=cues)
        self.wide, wide.walking = wide, seats

    def leave(self) -> None:
        self.wide.walking = ()


class Hop(Walk):
    def __init__(self, wide: WideShot, event: events.Moved) -> None:
        length, way = len(wide.table.shown.board.track), 1 if event.steps > 0 else -1
        walk = [(event.origin + step * way) % length for step in range(abs(event.steps) + 1)]
        self.event, self.path = event, walk if event.steps else [event.origin, event.field]
        hops, layout = len(self.path) - 1, layout_at(Box((0, 0), DESIGN), wide.table)
        cues = (
            SoundCue(0.99 * hop / hops, "hop", 2 * layout.stop(field)[0] / DESIGN[0] - 1)
            for hop, field in enumerate(self.path[1 : _MOST_HEARD + 1], 1)
        )
        super().__init__(wide, (event.seat,), min(hops * _HOP, _LONGEST_WALK) if event.steps else 0.7, cues)

    def draw(self, frame: Frame) -> None:
        layout, hops = layout_at(frame.whole, self.table), len(self.path) - 1
        hop = min(int(self.t * hops), hops - 1)
        share, (start, end) = self.t * hops - hop, map(layout.stop, self.path[hop : hop + 2])
        spot = along(start, end, share, 11 if self.event.steps else 70)
        draw_token(frame, self.table, self.event.seat, spot, 0.1 * arc(phase(share, 0.75, 1)))


class SwapPlaces(Walk):
    def __init__(self, wide: WideShot, event: events.Swapped) -> None:
        super().__init__(wide, (event.seat, event.rival), 0.9, [(0.99, "hop")])

    def draw(self, frame: Frame) -> None:
        layout, seats = layout_at(frame.whole, self.table), self.wide.walking
        stops = [layout.stop(self.table.shown.fields[seat]) for seat in seats]
        for seat, start, end, height in zip(seats, stops, stops[::-1], (70, -10), strict=True):
            draw_token(frame, self.table, seat, along(start, end, self.t, height))
