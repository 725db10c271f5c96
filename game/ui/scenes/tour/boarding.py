"""Setting out for a stop: going on with its saved attempt, or a new one with the host's welcome."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.formats.records import Record
from game.formats.tours import TourStop
from game.text.phrases import goal_text
from game.ui.art.guests import draw_seal, guest_name
from game.ui.art.inks import RED
from game.ui.art.travel.city_stickers import city_of, draw_city_poster
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import paper
from game.ui.scenes.tour.goals import draw_goal_list
from game.ui.scenes.tour.passport import Passport, saved_attempt, seat_of
from game.ui.scenes.tour.ticket import draw_host
from game.ui.table.scene import TableScene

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

    def button(self, label: str, refusal: str = "") -> Button:
        label = self.passport.app.words("tour.go_on") if self.is_under_way else label
        return Button("sail", label, self.go_on, refusal=refusal, main=True)


class HostsWelcome(Dialog):
    size = (900, 470)
    margin = (22, 22)

    def __init__(self, table: TableScene[Any], stop: TourStop, usual_guest: int) -> None:
        super().__init__(table.app)
        self.table, self.stop, self.usual_guest = table, stop, usual_guest
        self.fill = city_of(table.words, stop).inks.darkest

    def draw_inside(self, frame: Frame, box: Box) -> None:
        theme, words, stop, cut = frame.theme, self.table.words, self.stop, Cutter(box)
        city, left = city_of(words, stop), Cutter(cut.left(250, Gap.WIDE))
        draw_city_poster(frame, city, left.top(200, Gap.SMALL))
        plaque = left.bottom(28)
        draw_host(frame, left.rest, stop.host, city.inks, "win")
        frame.rule(plaque, theme.text)
        frame.text(words("tour.host", name=words.name(1)), plaque, Type.BODY, theme.ink, CENTRE, bold=True)
        foot = Cutter(cut.bottom(48, Gap.MEDIUM))
        self._draw_traveller(frame, foot.left(330, Gap.MEDIUM))
        Button("begin", words("tour.begin"), self.close, main=True).draw(frame, foot.rest, Type.ACTION)
        said = words("tour.said", words=words.line(stop.before))
        frame.text(said, inset(cut.top(128, Gap.SMALL), Gap.MEDIUM, 0), Type.ACTION, city.inks.palest, CENTRE)
        paper(frame, cut.rest)
        sheet = Cutter(inset(cut.rest, 24, Gap.LARGE))
        frame.text(
            words("tour.twist").upper(),
            sheet.top(Height.LINE),
            Type.SMALL,
            RED.dark,
            role="sign",
            spacing=0.1,
        )
        frame.text(words.line(stop.twist), sheet.top(64, Gap.TIGHT), Type.LARGE, theme.ink, drop=0.2)
        frame.rule(sheet.top(1, Gap.CLOSE), theme.paper_dark)
        goals = list(map(partial(goal_text, words), stop.goals))
        draw_goal_list(frame, sheet.rest, goals, [False] * len(goals), 18)

    def _draw_traveller(self, frame: Frame, box: Box) -> None:
        """Who they are at this table, and why if a rival has their usual face."""
        words, guest, cut = self.table.words, self.table.guest(0), Cutter(box)
        draw_seal(frame, guest, cut.left(48, Gap.SMALL).center, Icon.LARGE_FACE)
        if guest_name(guest) == (usual := guest_name(self.usual_guest)):
            frame.text(words.name(0), cut.rest, Type.LARGE, bold=True)
        else:
            frame.text(words("tour.other_face", name=usual), cut.rest, Type.SMALL)
