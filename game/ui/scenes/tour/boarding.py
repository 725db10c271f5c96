"""Setting out for a stop: going on with its saved attempt, or a new one with the host's welcome."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.formats.records import Record
from game.formats.tours import TourStop
from game.people.person import guest_name
from game.ui.art.guests import draw_seal
from game.ui.art.inks import RED
from game.ui.art.travel.city_stickers import city_of, draw_city_poster
from game.ui.art.travel.ticket import StopTicket, draw_goal_list, draw_host
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import paper
from game.ui.scenes.tour.passport import Passport, saved_attempt, seat_of
from game.ui.table.scene import TableScene
from game.views.tour import TicketView, welcome_view

OpenTable = Callable[[Record, Path | None], TableScene[Any]]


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
        table.app.stack.push(HostsWelcome(table, stop, self.passport.traveller.guest))

    def ticket(self, view: TicketView) -> StopTicket:
        return StopTicket(
            view, city_of(self.passport.app.words.on(self.stop.board), self.stop), self.stop.host
        )

    def draw_ticket(self, frame: Frame, ticket: StopTicket, box: Box, label: str, refusal: str = "") -> None:
        """`label` is for its button, unless an attempt is under way."""
        if ticket.is_clipped(frame):
            frame.explain("twist", box, partial(Tip, "", "\n".join((ticket.view.twist, *ticket.view.goals))))
        label = self.passport.app.words("tour.go_on") if self.is_under_way else label
        button = Button("sail", label, self.go_on, refusal=refusal, main=True)
        ticket.draw(frame, box, partial(button.draw, size=Type.LARGE))


class HostsWelcome(Dialog):
    size = (900, 470)
    margin = (Gap.WIDE, Gap.WIDE)

    def __init__(self, table: TableScene[Any], stop: TourStop, usual_guest: int) -> None:
        super().__init__(table.app)
        self.table, self.stop, self.usual_guest = table, stop, usual_guest
        self.fill = city_of(table.words, stop).inks.darkest

    def draw_inside(self, frame: Frame, box: Box) -> None:
        theme, words, stop, cut = frame.theme, self.table.words, self.stop, Cutter(box)
        city, left = city_of(words, stop), Cutter(cut.left(250, Gap.WIDE))
        view = welcome_view(words, stop)
        draw_city_poster(frame, city, left.top(200, Gap.SMALL))
        plaque = left.bottom(Height.SUBHEADING)
        draw_host(frame, left.rest, stop.host, city.inks, "win")
        frame.rule(plaque, theme.text)
        frame.text(view.plaque, plaque, Type.BODY, theme.ink, CENTRE, bold=True)
        foot = Cutter(cut.bottom(Height.LARGE_BUTTON, Gap.MEDIUM))
        self._draw_traveller(frame, foot.left(330, Gap.MEDIUM))
        Button("begin", words("tour.begin"), self.close, main=True).draw(frame, foot.rest, Type.ACTION)
        frame.text(
            view.said, inset(cut.top(128, Gap.SMALL), Gap.MEDIUM, 0), Type.ACTION, city.inks.palest, CENTRE
        )
        paper(frame, cut.rest)
        sheet = Cutter(inset(cut.rest, Gap.WIDE, Gap.LARGE))
        title = words("tour.twist").upper()
        frame.text(title, sheet.top(Height.LINE), Type.SMALL, RED.dark, role="sign", spacing=0.1)
        frame.text(words.line(stop.twist), sheet.top(64, Gap.TIGHT), Type.LARGE, theme.ink, drop=0.2)
        frame.rule(sheet.top(1, Gap.CLOSE), theme.paper_dark)
        draw_goal_list(frame, sheet.rest, view.goals, [False] * len(view.goals), 18)

    def _draw_traveller(self, frame: Frame, box: Box) -> None:
        """Draw their face at this table, with their name, or the reason if it is not their usual face."""
        words, guest, cut = self.table.words, self.table.guest(0), Cutter(box)
        draw_seal(frame, guest, cut.left(Icon.LARGE_FACE, Gap.SMALL).center, Icon.LARGE_FACE)
        if guest_name(guest) == (usual := guest_name(self.usual_guest)):
            frame.text(words.name(0), cut.rest, Type.LARGE, bold=True)
        else:
            frame.text(words("tour.other_face", name=usual), cut.rest, Type.SMALL)
