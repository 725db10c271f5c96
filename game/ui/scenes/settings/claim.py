"""Saying who one is in a game from elsewhere, so that it counts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path

from game.formats.records import Record
from game.play.match import guests_of
from game.storage.failures import explain
from game.storage.saves.ownership import set_own_seats
from game.ui.art.seats import draw_face
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.dialog import Dialog
from game.ui.kit.lists import Scroll
from game.ui.kit.ornament import heading
from game.ui.table.names import words_at

_ACROSS, _MOST_ROWS, _ROW = 3, 4, 96


class Claim(Dialog):
    """`reopen` gets the record as it now counts, and its save."""

    def __init__(
        self, app: AppContext, record: Record, save: Path, reopen: Callable[[Record, Path], object]
    ) -> None:
        super().__init__(app)
        self.record, self.save, self.reopen = record, save, reopen
        self.people = [number for number, seat in enumerate(record.seats) if not seat.bot]
        self.scroll = Scroll("people")
        self.size = (1160, 260 + _ROW * min(ceil(len(self.people) / _ACROSS), _MOST_ROWS))

    def _claim(self, seats: frozenset[int] | None) -> None:
        try:
            set_own_seats(self.save, seats)
        except OSError as error:
            self.app.notify(self.words("saves.unchangeable", why=explain(self.words, error)), warning=True)
            return
        self.reopen(replace(self.record, own_seats=seats), self.save)
        self.app.notify(self.words("claim.done"))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut, faces = words_at(self.words, self.record), Cutter(box), guests_of(self.record)
        heading(frame, words("claim.title"), cut.top(Height.LARGE_BUTTON))
        frame.text(words("claim.about"), cut.top(56, Gap.SMALL), Type.LEAD, align=CENTRE)
        buttons = [Button("cancel", words("claim.nobody"), self.close, main=True)]
        if len(self.people) > 1:
            buttons.insert(0, Button("everybody", words("claim.everybody"), partial(self._claim, None)))
        button_row(frame, cut.bottom(Height.GOLD_BUTTON, Gap.WIDE), buttons, align=CENTRE)
        across, height = min(_ACROSS, len(self.people)), _ROW - Gap.MEDIUM
        for _, seat, cell in self.scroll.cells(frame, cut.rest, self.people, height, Gap.MEDIUM, across):
            row = Cutter(cell)
            draw_face(frame, seat, faces[seat], row.left(cell.h, Gap.SMALL).center, cell.h)
            Button(
                ("me", seat), words.name(seat), partial(self._claim, frozenset([seat])), has_name=True
            ).draw(frame, row.rest)
