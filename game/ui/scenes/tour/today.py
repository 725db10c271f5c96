"""Today's table: its ticket, and its result as a line of text."""

import datetime

import pygame

from game.play.today import todays_table
from game.storage.tour_progress import StopProgress
from game.ui.art.celebration.sky import draw_night
from game.ui.art.travel.city_stickers import city_of, city_sticker
from game.ui.art.travel.ticket import draw_card, draw_postcard
from game.ui.core.boxes import Cutter
from game.ui.core.frame import Frame
from game.ui.core.intents import Intent
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.scenes.tour.boarding import Boarding, OpenTable, draw_whole_ticket
from game.ui.scenes.tour.passport import Passport, name_of
from game.ui.scenes.tour.spread import halves, page_of
from game.views.tour import TodayView, today_view

_CARD, _STICKER = 270, 190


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
        words, view, city = self.words, self.view, city_of(self.words, self.stop)
        draw_night(frame, city.inks)
        own, stop = map(Cutter, halves(page_of(frame)))
        card, has_won = own.bottom(_CARD), self.result.is_won
        draw_postcard(frame, own.rest, city, 0, self.passport.traveller.guest, "win" if has_won else "calm")
        room = draw_card(frame, card, words("today.title"), view.day)
        if self.result.attempts:
            self._draw_result(frame, Cutter(room), view.length)
        else:
            self._draw_invitation(frame, Cutter(room))
        foot = Cutter(stop.bottom(Height.GOLD_BUTTON, Gap.WIDE))
        draw_whole_ticket(frame, stop.rest, view.ticket)
        back = Button("back", "", self.escape, "left", tip=words("tour.to_map"))
        back.draw(frame, foot.left(Height.GOLD_BUTTON, Gap.LARGE))
        self.boarding.button(view.play).draw(frame, foot.rest)

    def _draw_invitation(self, frame: Frame, cut: Cutter) -> None:
        words, theme = self.words, frame.theme
        frame.label(
            name_of(self.passport.traveller),
            cut.top(Height.LARGE_BUTTON),
            Type.HEADLINE,
            theme.ink,
            role="headline",
        )
        frame.text(words("today.about"), cut.top(cut.rest.h / 2), Type.LEAD, theme.ink)
        frame.text(words("today.unplayed"), cut.rest, Type.LEAD, theme.ink_muted, drop=0)

    def _draw_result(self, frame: Frame, cut: Cutter, length: str) -> None:
        words, result, ink = self.words, self.result, frame.theme.ink
        sticker = city_sticker(frame, city_of(words, self.stop), 0, result.stars, result.helped, 1.75)
        frame.image(sticker, cut.right(_STICKER, Gap.SMALL).center)
        label, icon = (words("today.copied"), "check") if self.is_copied else (words("today.copy"), "copy")
        copy = Button("copy", label, self._copy, icon, steady=True, on_paper=True)
        copy.draw(frame, cut.bottom(Height.LARGE_BUTTON, Gap.SMALL))
        frame.bind(Intent.OTHER, self._copy, label)
        frame.label(name_of(self.passport.traveller), cut.top(Height.HEADING), Type.LEAD, ink)
        frame.text(length, cut.rest, Type.HEADLINE, ink, role="headline")
