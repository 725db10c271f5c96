"""Today's table: its ticket, and its result as a line of text."""

import datetime

import pygame

from game.play.today import todays_table
from game.storage.tour_progress import StopProgress
from game.ui.art.celebration.sky import draw_night
from game.ui.art.guests import draw_seal
from game.ui.art.tilting import tilted
from game.ui.art.travel.city_stickers import city_of, draw_city_poster, draw_star
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, DESIGN
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import framed_panel
from game.ui.kit.page import back_button
from game.ui.scenes.tour.boarding import Boarding, OpenTable
from game.ui.scenes.tour.passport import Passport, name_of
from game.ui.table.stage import draw_headline
from game.views.tour import TodayView, today_view


class TodaysTable(Scene):
    def __init__(self, passport: Passport, date: datetime.date, open_table: OpenTable) -> None:
        super().__init__(passport.app)
        self.passport, self.date, self.stop = passport, date, todays_table(date)
        self.boarding = Boarding(passport, self.stop, open_table)
        self.is_copied = False

    @property
    def result(self) -> StopProgress:
        return self.passport.traveller.at(self.stop.tour, self.stop.key)

    @property
    def view(self) -> TodayView:
        return today_view(self.words, self.stop, self.date, self.result)

    def _copy(self) -> None:
        pygame.scrap.put_text(self.view.line)
        self.is_copied = True

    def draw(self, frame: Frame) -> None:
        words, city, page = self.words, city_of(self.words, self.stop), centred(frame.whole.center, *DESIGN)
        view, cut = self.view, Cutter(inset(page, 130, Gap.MARGIN))
        draw_night(frame, city.inks)
        draw_headline(frame, words("today.title"), inset(cut.top(80), 70, 0), Type.POSTER)
        frame.text(words("today.about"), cut.top(Height.SUBHEADING), Type.LARGE, city.inks.palest, CENTRE)
        cut = Cutter(inset(cut.rest, 0, 38))
        poster, side = cut.left(500), Cutter(cut.right(420))
        hung = frame.pictures.get(
            ("hung", city),
            lambda: tilted(frame, poster, -2, lambda on: draw_city_poster(on, city, poster), 7),
        )
        frame.image(hung, poster.center)
        ticket, result = self.boarding.ticket(view.ticket), side.bottom(140, Gap.MARGIN)
        box = ticket.box(frame, page.topleft).move_to(center=side.rest.center)
        self.boarding.draw_ticket(frame, ticket, box, view.play)
        self._draw_result(frame, result, view.length)
        corner = Box(page.x + Gap.MARGIN, page.y + Gap.MARGIN, 140, Height.SMALL_BUTTON)
        back_button(self, label="tour.to_map").draw(frame, corner, Type.SMALL)

    def _draw_result(self, frame: Frame, box: Box, length: str) -> None:
        theme, words, result, traveller = frame.theme, self.words, self.result, self.passport.traveller
        framed_panel(frame, box)
        cut = Cutter(inset(box, Gap.LARGE, Gap.MEDIUM))
        who = Cutter(cut.left(104, Gap.MEDIUM))
        frame.text(name_of(traveller), who.bottom(34), Type.BODY, align=CENTRE, bold=True)
        draw_seal(frame, traveller.guest, who.rest.center, 70)
        if not result.attempts:
            frame.text(words("today.unplayed"), cut.rest, Type.BODY, theme.pale)
            return
        for earned, cell in zip(
            result.stars, columns(inset(cut.top(Icon.FACE, 2), 66, 0), len(result.stars)), strict=True
        ):
            draw_star(frame, cell.center, Icon.FACE, earned, theme.accent if earned else theme.muted)
        frame.text(length, cut.top(Height.SUBHEADING, Gap.CLOSE), Type.BODY, align=CENTRE)
        label, icon = (words("today.copied"), "check") if self.is_copied else (words("today.copy"), "copy")
        Button("copy", label, self._copy, icon, steady=True).draw(frame, cut.rest, Type.SMALL)
