"""What every close-up has: a ground with its cast, the strip, the tools, a sign, and a cut to it."""

from collections.abc import Collection, Hashable, Sequence

import pygame

from game.ui.art.actors import draw_limelight
from game.ui.core.boxes import Box, Cutter, Point, between, centred, inset
from game.ui.core.canvas import DESIGN, LEFT, Canvas, staged
from game.ui.core.easing import smooth
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Height, Icon
from game.ui.kit.buttons import Button
from game.ui.scenes.royal.close.strip import draw_strip, strip_cells
from game.ui.scenes.royal.layout import REPLAY_BAR, layout_at
from game.ui.scenes.royal.types import RoyalShot
from game.ui.scenes.royal.wide.ring_view import RingView, draw_ring_below
from game.ui.table.animations.base import Animation
from game.ui.table.parts import draw_speech, draw_status, menu_button
from game.views.royal.terrace import active_seat

CUT = 0.25  # seconds
_STATUS = 25


class CloseUp(RoyalShot):
    """It is composed on 1280 by 720 units in the middle of the window, and its ground fills the rest."""

    knobs: Sequence[Point] = ((41, 683), (93, 683), (145, 683), (197, 683))  # menu, hint, ring, take back
    aside_box = Box(1, 1, 1278, 118)  # over the strip and the sign, and clear of every face and offer

    @property
    def field(self) -> int:
        """The field of the ring that it is about."""
        return self.table.shown.fields[self.table.shown.turn or 0]

    @property
    def ground_key(self) -> Hashable:
        """All that `paint_ground` depends on, besides the class."""
        raise NotImplementedError

    @property
    def active(self) -> int | None:
        return active_seat(self.table.playback)

    @property
    def lit(self) -> Collection[int | None]:
        """Who is lit in the strip."""
        return (self.active,)

    def click_player(self, seat: int) -> None:
        self._show_ring()

    def paint_ground(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_ground(self, canvas: Canvas) -> None:
        canvas.cached((type(self).__name__, self.ground_key), canvas.whole, self.paint_ground, opaque=True)

    def paint_limelight(self, canvas: Canvas) -> None:
        for actor in self.cast():
            draw_limelight(canvas, actor.stance)

    def aside(self, canvas: Canvas) -> Box:
        return canvas.place(self.aside_box)

    def anchor(self, whole: Box, party: object) -> Point:
        if isinstance(party, int):
            return strip_cells(whole, len(self.table.shown.cash))[party].center
        return whole.centerx, whole.h + 40

    def _show_ring(self) -> None:
        self.table.app.stack.push(RingView(self.table, self.field))

    def draw_front(self, frame: Frame) -> None:
        table, controller = self.table, self.table.controller
        for seat, _, stance, _ in self.cast():
            if seat is not None:
                x, y = frame.spot(stance.at((0, 0)))
                bubble = centred((x, y + 62), 230, 66).clamp(inset(frame.whole, Gap.SMALL))
                draw_speech(frame, table, seat, bubble, (x, y + 4))
        if frame.whole.h >= 3 * DESIGN[1]:
            draw_ring_below(frame, table, self.field)
        draw_strip(frame, table, self.lit, self.click_player)
        self._draw_tools(frame)
        corner = Cutter(Box(Gap.CLOSE, Height.STRIP + Gap.CLOSE, 260, 2 * _STATUS + Gap.TIGHT))
        if (status := controller.status(self.words)) and controller.panel != "bar":
            draw_status(frame, table, status, corner.top(_STATUS, Gap.TIGHT), LEFT)
        places = {"bar": frame.place(REPLAY_BAR), "goals": corner.top(_STATUS).move_to(w=84)}
        if controller.panel in places or not isinstance(table.app.stack.top, Animation):
            controller.draw_panel(frame, table, places.get(controller.panel, self.aside(frame)))

    def _draw_tools(self, frame: Frame) -> None:
        """While nobody is asked, only the ring and the menu are at hand."""
        table = self.table
        ring = Button("ring", "", self._show_ring, "ring", tip=self.words("table.show_ring"), steady=True)
        own = table.controller.tools(table)[::-1]
        if table.question:
            for button, spot in zip([menu_button(table), *own[:1], ring, *own[1:]], self.knobs, strict=False):
                button.draw(frame, centred(frame.spot(spot), Icon.KNOB, Icon.KNOB))
            return
        frame.shortcuts |= {button.key: button.action for button in own if not button.refusal}
        row = Cutter(Box(0, Height.STRIP + Gap.CLOSE, frame.whole.w - Gap.CLOSE, Icon.KNOB))
        for button in (menu_button(table), ring, *own * (not table.controller.is_live)):
            button.draw(frame, row.right(Icon.KNOB, Gap.TIGHT))


class Cut(Animation):
    """A close-up grows out of a field of the ring. No speed makes that take longer."""

    def __init__(self, close_up: CloseUp, field: int) -> None:
        super().__init__(close_up.table, CUT, cues=[(0.0, "cut")])
        self.motion, self.hold = min(CUT, self.motion), 0
        self.close_up, self.field = close_up, field
        self._picture: pygame.Surface | None = None

    def draw(self, frame: Frame) -> None:
        whole, grown = frame.whole, smooth(self.t)
        if self._picture is None or self._picture.size != frame.area(whole).size:
            self._picture = frame.painted(whole, self.close_up.draw_set, opaque=True)
        tile = layout_at(whole, self.table).tiles[self.field]
        box = Box(between(tile.topleft, whole.topleft, grown), between(tile.size, whole.size, grown))
        # At first only the window with the casino's picture is seen.
        window = staged(whole, centred((DESIGN[0] / 2, 260), 380, 380))
        seen = Box(between(window.topleft, whole.topleft, grown), between(window.size, whole.size, grown))
        part = frame.area(box.fit(seen)).clip(self._picture.get_rect())
        frame.panel(box.inflate(Gap.MEDIUM, Gap.MEDIUM), frame.theme.text, radius=Corner.PAPER)
        frame.put(
            pygame.transform.scale(self._picture.subsurface(part), frame.area(box).size),
            frame.at(box.topleft),
        )
