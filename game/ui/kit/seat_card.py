"""One seat: a guest in a chair, behind a label with a name and who plays it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.bots import LEVELS
from game.formats.seats import Seat
from game.people.names import LONGEST_NAME
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_awning, draw_bust, token
from game.ui.art.inks import RED
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Control, Frame, Tip, Typing
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.views.setup import SeatLabel, seat_label

FULL_SIZE = (187, 290)  # in a lower box, the chair shrinks and the label has no trunk


@dataclass(frozen=True)
class SeatCard:
    """`name` is what the seat is called, which is its guest's name until one is typed."""

    words: Translator
    index: int
    seat: Seat
    name: str
    guest: int
    change: Callable[[Seat], object]
    next_guest: Action
    game: str
    remove: Button | None = None

    @property
    def _label(self) -> SeatLabel:
        return seat_label(self.words, self.seat.bot, self.guest, self.game)

    def draw(self, frame: Frame, box: Box) -> None:
        cut, full = Cutter(box), box.h >= FULL_SIZE[1]
        trunk = cut.bottom(124 if full else 66)
        self._draw_guest(frame, cut.rest)
        if self.remove:
            self.remove.draw(frame, Box(box.right - 31, box.y + (23 if full else Gap.SMALL), 25, 25))
        if full:
            draw_art(frame, "lobby/trunk", Box(trunk.x, trunk.y - Gap.TIGHT, trunk.w, 136))
            draw_awning(frame, self.guest, inset(trunk, 1, 0), 22)
        label = Box(trunk.x + Gap.SMALL, trunk.y + 27, trunk.w - Gap.LARGE, 87) if full else trunk
        self._draw_label(frame, label, full)
        if full:
            draw_art(frame, "lobby/string", Box(trunk.x, trunk.y + 13, 40, 67))

    def _draw_guest(self, frame: Frame, box: Box) -> None:
        scale, tip = min(1.0, box.h / 166), self._guest_tip
        face = centred(box.center, 104 * scale, box.h)
        lit = frame.add(Control(("token", self.index), face, self.next_guest, tip))
        chair = Box(box.centerx - 93.5 * scale, box.bottom - 169 * scale, 187 * scale, 176 * scale)
        draw_art(frame, "lobby/chair", chair, crop=(0, 0, 280, 264))
        draw_bust(
            frame, self.guest, "win" if lit else "calm", (box.centerx, box.bottom + 8 * scale), 157 * scale
        )
        frame.stand(token(self.guest, frame.px(max(36, 46 * scale))), (box.right - 19, box.bottom + 3))

    def _guest_tip(self) -> Tip:
        label = self._label
        return Tip(label.style, label.face_tip)

    def _draw_label(self, frame: Frame, box: Box, full: bool) -> None:
        theme, bot, label = frame.theme, self.seat.bot, self._label
        notch, cut = 14 if full else 8, Cutter(box)
        band = cut.top(23)
        top = [(box.x, band.bottom - 3), (box.x + notch, box.y), box.topright]
        bottom = [box.bottomright, (box.x + notch, box.bottom), (box.x, box.bottom - Gap.WIDE)]
        draw_polygon(frame, top + bottom, theme.panel if bot else theme.text, theme.muted if bot else None)
        turn_over = partial(self._set_level, None if bot else LEVELS[0])
        tip = partial(Tip, "", label.turn_over)
        lit = frame.add(Control(("person" if bot else "level", self.index), band, turn_over, tip))
        colour = mix(theme.field if bot else RED.dark, theme.text, 0.14 * lit)
        draw_polygon(frame, [*top, band.bottomright, band.bottomleft], colour)
        margin, line = 22 if full else 12, Cutter(band)
        line.left(margin)
        frame.icon("flip", line.right(28).center, Icon.MEDIUM if lit else Icon.SMALL, theme.text)
        if label.style and not full:  # it has no line of its own there
            frame.text(label.style, line.rest, Type.NOTE)
        else:
            frame.text(label.kind, line.rest.move(0, 1.5), Type.FINE, role="sign", spacing=0.12)
        cut.left(margin - 4)
        if label.style and full:
            frame.text(
                label.style, inset(cut.bottom(Height.LINE), Gap.TIGHT, 2).move(0, -2), Type.NOTE, theme.pale
            )
        if bot:
            self._draw_level(frame, inset(cut.right(62), 2), bot, label.stars)
        self._draw_name(frame, centred(cut.rest.center, cut.rest.w - Gap.TIGHT, 36).move(-2, 0))

    def _draw_level(self, frame: Frame, box: Box, level: str, stars: int) -> None:
        theme = frame.theme
        tip = partial(Tip, "", self.words(f"level.{level}.about"))
        if frame.add(
            Control(("level", self.index), box, partial(self._set_level, LEVELS[stars % len(LEVELS)]), tip)
        ):
            frame.panel(box, theme.field, radius=Corner.PAPER)
        cut = Cutter(box)
        for number, cell in enumerate(columns(inset(cut.top(19), 1, 0), len(LEVELS))):
            frame.icon(
                "star", cell.move(0, 1).center, Icon.SMALL, theme.text if number < stars else theme.edge
            )
        frame.text(self.words(f"level.{level}.name"), cut.rest, Type.NOTE, align=CENTRE, bold=True)

    def _draw_name(self, frame: Frame, box: Box) -> None:
        theme, key, bot = frame.theme, ("name", self.index), self.seat.bot
        lit = frame.add(Control(key, box, typing=Typing(self.seat.name, self._rename, LONGEST_NAME)))
        if frame.focus.typing == key:
            frame.panel(box, theme.well, theme.accent, Corner.PAPER, 1.5)
            return
        if lit:
            frame.panel(box, theme.field if bot else theme.paper_dark, radius=Corner.PAPER)
        cut = Cutter(inset(box, Gap.TIGHT, 1).move(2, 0))
        if not bot:
            frame.rule(Box(cut.rest.x, box.bottom - 1, cut.rest.w, 1), theme.accent_dark)
            frame.icon("pencil", cut.right(16).center, Icon.SMALL, theme.ink_muted)
        frame.text(self.name, cut.rest, Type.HEADING, theme.text if bot else theme.ink, role="headline")

    def _set_level(self, level: str | None) -> None:
        self.change(replace(self.seat, bot=level))

    def _rename(self, name: str) -> None:
        """Whoever types a name means to play. To name a computer, turn the label over afterwards."""
        self.change(replace(self.seat, name=name, bot=None, person=None))
