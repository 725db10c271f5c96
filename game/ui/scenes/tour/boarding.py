"""Setting out for a stop: going on with its saved attempt, or a new one with the host's welcome."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.formats.records import Record
from game.formats.tours import TourStop
from game.people.person import guest_name
from game.storage.tour_progress import Traveller
from game.ui.art.guests import Mood
from game.ui.art.seats import draw_face
from game.ui.art.travel.city_stickers import City, city_of
from game.ui.art.travel.ticket import HOST, draw_card, draw_particulars, draw_postcard, draw_ticket
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.scenes.tour.passport import Passport, saved_attempt, seat_of
from game.ui.scenes.tour.spread import halves, page_of
from game.ui.table.scene import TableScene
from game.views.tour import HostView, TicketView, stop_ticket, welcome_view

OpenTable = Callable[[Record, Path | None], TableScene[Any]]

_SPEECH = 220  # the height of the card with what a host says


class Boarding:
    def __init__(self, passport: Passport, stop: TourStop, open_table: OpenTable) -> None:
        self.passport, self.stop, self.open_table = passport, stop, open_table
        self.is_under_way = self._saved() is not None

    def _saved(self) -> tuple[Record, Path] | None:
        return saved_attempt(self.passport.traveller.at(self.stop.tour, self.stop.key))

    def go_on(self) -> None:
        if saved := self._saved():  # read again, as another window may have played on
            self.open_table(*saved)
        else:
            self.begin()

    def begin(self) -> None:
        stop = self.stop
        record = stop.record(seat_of(self.passport.traveller))
        assert record.tour
        attempt = record.tour.attempt  # tells whose game it is, even among travellers of one name
        self.passport.change_traveller(
            lambda one: setattr(one.entry(stop.tour, stop.key), "under_way", attempt)
        )
        table = self.open_table(record, None)
        table.app.stack.push(HostsWelcome(table, stop, self.passport.traveller))

    def button(self, label: str, refusal: str = "") -> Button:
        """`label` holds unless an attempt is under way."""
        label = self.passport.app.words("tour.go_on") if self.is_under_way else label
        return Button("sail", label, self.go_on, refusal=refusal, main=True)


def draw_whole_ticket(frame: Frame, box: Box, view: TicketView) -> None:
    frame.explain("twist", box, lambda: Tip(*view.tip))
    draw_particulars(frame, draw_ticket(frame, box, view, Height.LARGE_BUTTON), view)


def draw_host(canvas: Canvas, box: Box, city: City, guest: int, view: HostView, mood: Mood) -> None:
    """Draw the host before their city, above what they say."""
    cut = Cutter(box)
    card = cut.bottom(_SPEECH)
    draw_postcard(canvas, cut.rest, city, HOST, guest, mood)
    canvas.label(
        view.said, draw_card(canvas, card, view.plaque), Type.LEAD, canvas.theme.ink, CENTRE, bold=False
    )


class HostsWelcome(Dialog):
    margin = (Gap.MARGIN, Gap.MARGIN)

    def __init__(self, table: TableScene[Any], stop: TourStop, traveller: Traveller) -> None:
        super().__init__(table.app)
        self.table, self.stop, self.traveller = table, stop, traveller
        self.fill = city_of(table.words, stop).inks.darkest

    def box(self, canvas: Canvas) -> Box:
        return page_of(canvas)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, stop, (host, rest) = self.table.words, self.stop, halves(box)
        draw_host(frame, host, city_of(words, stop), stop.host, welcome_view(words, stop), "win")
        cut = Cutter(rest)
        begin = Button("begin", words("tour.begin"), self.close, main=True)
        begin.draw(frame, cut.bottom(Height.GOLD_BUTTON, Gap.LARGE))
        self._draw_traveller(frame, Cutter(cut.bottom(Height.GOLD_BUTTON, Gap.MEDIUM)))
        draw_whole_ticket(frame, cut.rest, stop_ticket(words, stop, self.traveller.at(stop.tour, stop.key)))

    def _draw_traveller(self, frame: Frame, cut: Cutter) -> None:
        """Draw their face at this table, with their name, or the reason if it is not their usual face."""
        words, guest, face = self.table.words, self.table.guest(0), cut.left(cut.rest.h, Gap.MEDIUM)
        draw_face(frame, 0, guest, face.center, face.h)
        if guest_name(guest) == (usual := guest_name(self.traveller.guest)):
            frame.label(words.name(0), cut.rest, Type.LEAD)
        else:
            frame.text(words("tour.other_face", name=usual), cut.rest, Type.LABEL)
