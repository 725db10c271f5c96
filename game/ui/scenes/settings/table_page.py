"""The table in mid-game: names, faces, who plays each seat, and who comes and goes."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from game.rules.model import Join, Leave
from game.ui.art.guests import guests_of
from game.ui.art.inks import GREEN
from game.ui.art.lobby import draw_lounge
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from game.ui.kit.roster import Roster
from game.ui.kit.seat_card import FULL_SIZE, SeatCard
from game.ui.table.controllers.live import LiveController
from game.ui.table.scene import TableScene

_ACROSS, _ROWS = 6, 2
_BELOW = 62  # a card: how its player stands, and the button to come or go


class TablePage(Scene):
    """Every change holds, and is saved, at once."""

    def __init__(self, table: TableScene[Any], live: LiveController) -> None:
        super().__init__(table.app)
        self.table, self.live, record = table, live, live.match.record
        self.roster = Roster(
            replace(seat, token=guest) for seat, guest in zip(record.seats, guests_of(record), strict=True)
        )
        self.scroll = Scroll("seats")

    def _and_save(self, change: Action) -> None:
        change()
        self.live.reseat(self.roster.for_table(self.app.keeper.people()))

    def _seat_latecomer(self) -> None:
        self.roster.add(1)
        seat = len(self.roster.seats) - 1
        self._and_save(partial(self.roster.change, seat, replace(self.roster.seats[seat], late=True)))
        self.live.request(Join(seat))
        self.scroll.first = seat

    def draw(self, frame: Frame) -> None:
        words, count = self.words, len(self.roster.seats)
        cut = Cutter(draw_lounge(frame, words("seats.title")))
        self._draw_foot(frame, cut.bottom(48, Gap.MEDIUM))
        lines = ceil(count / _ACROSS)
        shown, room = (
            self.scroll.draw(frame, cut.rest, lines, _ROWS),
            centred(cut.rest.center, 1200, cut.rest.h),
        )
        strips = (
            rows(room, _ROWS, Gap.CLOSE)
            if lines > 1
            else [Box(0, 0, 200 * count, FULL_SIZE[1] + _BELOW + 12).move_to(midbottom=room.midbottom)]
        )
        cells = [cell for strip in strips for cell in columns(strip, min(count, _ACROSS))]
        for seat, cell in zip(range(shown.start * _ACROSS, count), cells, strict=False):
            self._draw_seat(frame, seat, centred(cell.center, FULL_SIZE[0], cell.h))

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        words, most, cut = self.words, self.live.match.record.board.rules.max_players, Cutter(box)
        frame.text(words("setup.how"), cut.left(420), Type.NOTE, GREEN.palest)
        full = words("setup.full", count=most) if len(self.roster.seats) == most else ""
        late = Button("add", words("seats.latecomer"), self._seat_latecomer, "plus", refusal=full, inks=GREEN)
        late.draw(frame, inset(cut.right(300), 0, Gap.TIGHT), Type.BODY)
        Button("done", words("done"), self.close, main=True).draw(
            frame, centred(box.center, 293, 47), Type.ACTION
        )

    def _draw_seat(self, frame: Frame, seat: int, box: Box) -> None:
        roster, cut = self.roster, Cutter(box)
        below = Cutter(cut.bottom(_BELOW, Gap.MEDIUM if box.h > FULL_SIZE[1] else 0))
        SeatCard(
            self.words,
            seat,
            roster.seats[seat],
            self.table.words.name(seat),
            roster.guest(seat),
            lambda changed: self._and_save(partial(roster.change, seat, changed)),
            partial(self._and_save, partial(roster.next_guest, seat)),
            self.live.match.record.board.game,
        ).draw(frame, cut.rest)
        standing, button = self._coming_or_going(seat)
        frame.text(
            self.words(f"seats.{standing}"), below.top(Height.LARGE_LINE), Type.SMALL, GREEN.palest, CENTRE
        )
        button.draw(frame, inset(below.rest, Gap.MEDIUM, 1), Type.SMALL)

    def _coming_or_going(self, seat: int) -> tuple[str, Button]:
        words, session = self.words, self.live.session
        state, staying = session.match.state, session.staying
        is_in = seat in state.still_in
        move = Leave(seat) if is_in else Join(seat)
        if move in session.match.record.evening.waiting:
            standing, label = "leaving" if is_in else "joining", "cancel"
        elif is_in:
            standing, label = "playing", "seats.leave"
        else:
            standing, label = ("away", "seats.join") if seat in state.away else ("out", "seats.buy_in")
        too_few = words("seats.two_must_stay") if seat in staying and len(staying) <= 2 else ""
        request = partial(self.live.request, move)
        return standing, Button(("seat", seat), words(label), request, refusal=too_few, inks=GREEN)
