"""The end of a stop, and the end of a whole tour."""

from game.formats.tours import Tour
from game.play.goals import goal_states
from game.storage.tour_progress import Traveller
from game.text.translator import Translator
from game.ui.art.celebration.sky import draw_night, draw_night_fireworks
from game.ui.art.guests import draw_bust
from game.ui.art.inks import Inks
from game.ui.art.porter import draw_niche
from game.ui.art.travel.city_stickers import city_of, city_sticker, draw_radiance, draw_star
from game.ui.art.travel.luggage import draw_suitcase
from game.ui.art.travel.ticket import draw_host
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, DESIGN, Canvas
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Corner, Gap, Height, Icon, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import draw_ribbon, framed_panel, paper
from game.ui.scenes.guest_book.new_stickers import draw_pile
from game.ui.scenes.results.results import ResultsScene
from game.ui.scenes.tour.passport import Passport, name_of
from game.ui.table.names import words_at
from game.ui.table.stage import draw_headline
from game.views.tour import HostView, farewell_headline, farewell_view, goal_outcome, tour_summary

_A_STAR, _ALL_STICKERS = 0.55, 3.0  # seconds
_HEADLINE = 84


class StopFarewell(Scene):
    """The host's last words, and the stars. The results lie below it."""

    def __init__(self, passport: Passport, results: ResultsScene, review: Action) -> None:
        super().__init__(passport.app)
        match = results.match
        assert match.record.tour
        self.passport, self.record, self.visit = passport, match.record, match.record.tour
        self.results, self.to_map, self.review = results, results.again, review
        self.met = tuple(goal.is_met for goal in goal_states(match))
        self.revealed = float(len(self.met)) if self.app.settings.reduced_motion else 0.0  # goals, one by one

    @property
    def words(self) -> Translator:
        return words_at(self.app.words, self.record)

    def escape(self) -> None:
        self.to_map()

    def update(self, seconds: float) -> bool:
        before, self.revealed = int(self.revealed), min(len(self.met), self.revealed + seconds / _A_STAR)
        if any(self.met[before : int(self.revealed)]):
            self.app.sounds.play("win-small")
        is_reviewing = self.results.advance_review()  # for the guest book
        return int(self.revealed) != before or (is_reviewing and self.results.review.done)

    def skip(self) -> bool:
        """Swallow Enter until the stars have been shown."""
        return self.revealed < len(self.met)

    def _sail_on(self) -> None:
        self.passport.sail_on(self.visit.tour, self.visit.stop)
        self.to_map()

    def draw(self, frame: Frame) -> None:
        words, visit = self.words, self.visit
        city, cut = city_of(words, visit), Cutter(inset(centred(frame.whole.center, *DESIGN), 70, Gap.MARGIN))
        view = farewell_view(words, visit, self.met[0])
        draw_night(frame, city.inks)
        headline = farewell_headline(words, visit, self.met[0])
        draw_headline(frame, headline, cut.top(_HEADLINE, Gap.MEDIUM), Type.POSTER)
        self._draw_buttons(frame, Cutter(inset(cut.bottom(Height.LARGE_BUTTON, Gap.WIDE), 190, 0)))
        self._draw_host(frame, cut.left(340, 36), view, city.inks)
        self._draw_goals(frame, Cutter(cut.bottom(190, Gap.SMALL)), view.goals)
        if self.results.awards:
            side = cut.right(170)
            draw_pile(
                frame, self.app, centred((side.centerx, side.bottom - 70), 142, 32), self.results.awards
            )
        own = self.passport.traveller.at(visit.tour, visit.stop)
        if own.may_sail_on and not visit.date:
            self._draw_offer(frame, inset(cut.rest, 0, Gap.MARGIN))
            return
        if self.met[0]:
            draw_radiance(frame, (cut.rest.centerx, cut.rest.centery - Gap.SMALL), 175)
        shown = tuple(met and number < int(self.revealed) for number, met in enumerate(self.met))
        frame.image(city_sticker(frame, city, 0, shown, visit.helped, 2.5), cut.rest.center)

    def _draw_host(self, frame: Frame, box: Box, view: HostView, inks: Inks) -> None:
        frame.panel(box, frame.theme.text, radius=2)
        cut = Cutter(inset(box, Gap.SMALL))
        draw_host(frame, cut.top(300), self.visit.host, inks, "calm" if self.met[0] else "win")
        frame.rule(plaque := cut.top(Height.SUBHEADING, Gap.CLOSE), inks.darkest)
        frame.text(view.plaque, plaque, Type.BODY, align=CENTRE, bold=True)
        frame.text(view.said, inset(cut.rest, Gap.SMALL, 0), Type.LARGE, frame.theme.ink, CENTRE)

    def _draw_goals(self, frame: Frame, cut: Cutter, goals: list[str]) -> None:
        theme, words, note = frame.theme, self.words, cut.bottom(Height.LARGE_LINE)
        if self.visit.helped:
            frame.text(words("tour.helped"), note, Type.SMALL, theme.pale, CENTRE, drop=1)
        for number, cell in enumerate(columns(cut.rest, len(goals), Gap.MEDIUM)):
            is_known = number < int(self.revealed)
            earned, card = self.met[number] and is_known, Cutter(inset(cell, Gap.MEDIUM))
            if earned:
                frame.panel(cell, theme.accent_light, radius=Corner.TAG, cut=True)
            else:
                paper(frame, cell)
            star, foot = card.top(Icon.LARGE_FACE), card.bottom(Height.LINE)
            draw_star(frame, star.center, star.h, earned, theme.ink if earned else theme.field)
            outcome = goal_outcome(words, earned).upper() * is_known
            frame.text(outcome, foot, Type.NOTE, theme.ink_muted, CENTRE, role="sign", spacing=0.15)
            frame.text(goals[number], card.rest, Type.BODY, theme.ink, CENTRE)

    def _draw_offer(self, frame: Frame, box: Box) -> None:
        framed_panel(frame, box)
        cut = Cutter(inset(box, Gap.WIDE))
        draw_niche(frame, cut.left(170, Gap.MARGIN))
        sail_on = Button("sail on", self.words("tour.sail_on"), self._sail_on, "ship")
        sail_on.draw(frame, centred(cut.bottom(Height.BUTTON, Gap.SMALL).center, 240, Height.BUTTON))
        frame.text(self.words("tour.offer"), cut.rest, Type.LARGE, align=CENTRE)

    def _draw_buttons(self, frame: Frame, cut: Cutter) -> None:
        words = self.words
        for button, side in (
            (Button("results", words("saves.results"), self.close), cut.left),
            (Button("review", words("review.open"), self.review), cut.right),
        ):
            button.draw(frame, inset(side(200, Gap.WIDE), 0, Gap.TIGHT))
        onward = words("tour.onward" if self.visit.date else "tour.to_map")
        Button("map", onward, self.to_map, main=True).draw(frame, cut.rest, Type.HEADING)


class TourFinale(Scene):
    """The traveller among all their stickers."""

    def __init__(self, app: AppContext, tour: Tour, traveller: Traveller) -> None:
        super().__init__(app)
        self.tour, self.traveller = tour, traveller
        self.stuck = 1.0 if app.settings.reduced_motion else 0.0  # of the stickers, one after another
        app.sounds.play("victory")

    def update(self, seconds: float) -> bool:
        before, self.stuck = self._count, min(1.0, self.stuck + seconds / _ALL_STICKERS)
        return self._count != before

    @property
    def _count(self) -> int:
        return int(self.stuck * len(self.tour.stops))

    def draw(self, frame: Frame) -> None:
        words, page = self.words, centred(frame.whole.center, *DESIGN)
        inks, cut = city_of(words, self.tour.stops[-1]).inks, Cutter(inset(page, 50, Gap.MARGIN))
        draw_night(frame, inks)
        draw_night_fireworks(frame, page.topleft)
        head = Cutter(inset(cut.top(_HEADLINE + Height.SUBHEADING, Gap.LARGE), 140, 0))
        draw_headline(
            frame, words("tour.finale", name=name_of(self.traveller)), head.top(_HEADLINE), Type.POSTER
        )
        summary = tour_summary(words, self.tour, self.traveller.along(self.tour))
        frame.text(summary, head.rest, Type.ACTION, inks.palest, CENTRE)
        Button("map", words("tour.to_map"), self.close, main=True).draw(
            frame, inset(cut.bottom(Height.LARGE_BUTTON, Gap.LARGE), 440, 0), Type.HEADING
        )
        portrait = cut.left(350, Gap.SMALL)
        draw_radiance(frame, (portrait.centerx, portrait.centery + Gap.SMALL), 200)
        draw_bust(frame, self.traveller.guest, "win", (portrait.centerx, portrait.bottom - 30), 300)
        plinth = draw_ribbon(frame, Cutter(portrait).bottom(Height.HEADING)).move(0, 2)
        title = words("tour.globetrotter").upper()
        frame.text(title, plinth, Type.LARGE, frame.theme.accent, CENTRE, role="sign", spacing=0.2)
        self._draw_suitcase(frame, cut.rest)

    def _draw_suitcase(self, canvas: Canvas, box: Box) -> None:
        stops = self.tour.stops
        cells, size = draw_suitcase(canvas, box, len(stops))
        for number, own in enumerate(self.traveller.along(self.tour)[: self._count]):
            sticker = city_sticker(
                canvas, city_of(self.words, stops[number]), number, own.stars, own.helped, size
            )
            canvas.image(sticker, cells[number].center)
