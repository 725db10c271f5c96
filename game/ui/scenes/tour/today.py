"""Today's table: its ticket, and its result as a line of text."""

import datetime

import pygame

from game.play.today import todays_table
from game.rules.anchor.board import AnchorBoard
from game.storage.tour_progress import StopProgress
from game.ui.art.guests import draw_seal
from game.ui.art.tilting import tilted
from game.ui.art.travel.city_stickers import city_of, draw_city_poster, draw_star
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, DESIGN
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import framed_panel
from game.ui.scenes.tour.boarding import Boarding, OpenTable
from game.ui.scenes.tour.farewell import draw_evening
from game.ui.scenes.tour.passport import Passport, name_of
from game.ui.scenes.tour.ticket import ticket_for
from game.ui.table.stage import draw_headline


class TodaysTable(Scene):
    def __init__(self, passport: Passport, date: datetime.date, open_table: OpenTable) -> None:
        super().__init__(passport.app)
        self.passport, self.date, self.stop = passport, date, todays_table(date)
        self.boarding = Boarding(passport, self.stop, open_table)
        self.is_copied = False

    @property
    def result(self) -> StopProgress:
        return self.passport.traveller.at(self.stop.tour, self.stop.key)

    def _length(self) -> str:
        words, result = self.words, self.result
        length = words(
            "today.rounds" if isinstance(self.stop.board, AnchorBoard) else "today.turns", count=result.turns
        )
        return words("today.helped", length=length) if result.helped else length

    def _copy(self) -> None:
        words, stars = self.words, "".join("★" if earned else "☆" for earned in self.result.stars)
        city = words.line(self.stop.city)
        pygame.scrap.put_text(
            words("today.line", date=self.date, city=city, stars=stars, length=self._length())
        )
        self.is_copied = True

    def draw(self, frame: Frame) -> None:
        words, city, page = self.words, city_of(self.words, self.stop), centred(frame.whole.center, *DESIGN)
        draw_evening(frame, city.inks)
        draw_headline(frame, words("today.title"), Box(page.x + 200, page.y + 26, 880, 84), Type.POSTER)
        frame.text(
            words("today.about"),
            Box(page.x + 140, page.y + 108, 1000, Height.SUBHEADING),
            Type.LARGE,
            city.inks.palest,
            CENTRE,
        )
        poster = Box(page.x + 130, page.y + 176, 500, 476)
        hung = frame.pictures.get(
            ("hung", city),
            lambda: tilted(frame, poster, -2, lambda on: draw_city_poster(on, city, poster), 7),
        )
        frame.image(hung, poster.center)
        ticket = ticket_for(words, self.stop, words("today.title"), self.date.isoformat(), self.result.stars)
        box = ticket.box(frame, (page.x + 1125, 0)).move_to(centery=page.y + 325)
        ticket.draw(
            frame, box, self.boarding.button(words("today.again" if self.result.attempts else "today.play"))
        )
        self._draw_result(frame, Box(page.x + 728, page.y + 516, 420, 140))
        Button("back", words("tour.to_map"), self.close, "left").draw(
            frame, Box(page.x + 27, page.y + 27, 140, Height.SMALL_BUTTON), Type.SMALL
        )

    def _draw_result(self, frame: Frame, box: Box) -> None:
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
            result.stars, columns(inset(cut.top(42), 66, 0), len(result.stars)), strict=True
        ):
            draw_star(frame, cell.center, 40, earned, theme.accent if earned else theme.muted)
        frame.text(self._length(), cut.top(Height.SUBHEADING, Gap.CLOSE), Type.BODY, align=CENTRE)
        label, icon = (words("today.copied"), "check") if self.is_copied else (words("today.copy"), "copy")
        Button("copy", label, self._copy, icon, steady=True).draw(frame, cut.rest, Type.SMALL)
