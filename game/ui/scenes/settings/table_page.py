"""The table in mid-game: names, faces, who plays each seat, and who comes and goes."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from game.play.match import guests_of
from game.rules.model import Join
from game.ui.art.inks import GREEN
from game.ui.art.lobby import draw_lounge
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from game.ui.kit.roster import Roster
from game.ui.kit.seat_card import FULL_SIZE, SeatCard
from game.ui.table.live import LiveController
from game.ui.table.scene import TableScene
from game.views.pause import latecomer_refusal, seat_standing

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
        self._draw_foot(frame, cut.bottom(Height.LARGE_BUTTON, Gap.MEDIUM))
        across, down = min(count, _ACROSS), min(ceil(count / _ACROSS), _ROWS)
        height = cut.rest.h / down if down > 1 else FULL_SIZE[1] + _BELOW + Gap.MEDIUM
        room = cut.rest.move_to(
            size=((FULL_SIZE[0] + Gap.MEDIUM) * across, height * down), midbottom=cut.rest.midbottom
        )
        for seat, _, cell in self.scroll.cells(frame, room, self.roster.seats, height, across=across):
            self._draw_seat(frame, seat, centred(cell.center, FULL_SIZE[0], cell.h - Gap.CLOSE * (down > 1)))

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        frame.text(words("setup.how"), cut.left(420), Type.NOTE, GREEN.palest)
        full = latecomer_refusal(words, self.live.match.record.board, len(self.roster.seats))
        late = Button("add", words("seats.latecomer"), self._seat_latecomer, "plus", refusal=full, inks=GREEN)
        late.draw(frame, inset(cut.right(300), 0, Gap.TIGHT), Type.BODY)
        Button("done", words("done"), self.close, main=True).draw(
            frame, centred(box.center, 293, box.h), Type.ACTION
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
        text, label, move, refusal = seat_standing(self.words, self.live.session, seat)
        frame.text(text, below.top(Height.LARGE_LINE), Type.SMALL, GREEN.palest, CENTRE)
        button = Button(("seat", seat), label, partial(self.live.request, move), refusal=refusal, inks=GREEN)
        button.draw(frame, inset(below.rest, Gap.MEDIUM, 1), Type.SMALL)
