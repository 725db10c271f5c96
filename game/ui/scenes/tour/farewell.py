"""The end of a stop: the host's last words, and the stars. The results lie below it."""

from game.play.goals import goal_states
from game.text.phrases import goal_text
from game.text.translator import Translator
from game.ui.art.inks import Inks
from game.ui.art.porter import draw_niche
from game.ui.art.travel.city_stickers import city_of, city_sticker, draw_radiance, draw_star
from game.ui.core.boxes import Box, Cutter, centred, columns, inset
from game.ui.core.canvas import CENTRE, DESIGN, Canvas
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import Scene
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import framed_panel, paper
from game.ui.scenes.guest_book.new_stickers import draw_pile
from game.ui.scenes.results.paper import draw_margin
from game.ui.scenes.results.results import ResultsScene
from game.ui.scenes.results.sky import draw_night
from game.ui.scenes.tour.passport import Passport
from game.ui.scenes.tour.ticket import draw_host
from game.ui.table.names import words_at
from game.ui.table.stage import draw_headline

_A_STAR = 0.55  # seconds


def draw_evening(canvas: Canvas, inks: Inks) -> None:
    def paint(on: Canvas) -> None:
        draw_night(on, inks)
        draw_margin(on)

    canvas.cached(("night", inks), canvas.whole, paint, opaque=True)


class StopFarewell(Scene):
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
            self.app.sounds.play("win")
        is_reviewing = self.results.advance_review()  # for the guest book
        return int(self.revealed) != before or (is_reviewing and self.results.review.done)

    def skip(self) -> bool:
        """Enter does not leave before the stars have been seen."""
        return self.revealed < len(self.met)

    def _sail_on(self) -> None:
        self.passport.sail_on(self.visit.tour, self.visit.stop)
        self.to_map()

    def draw(self, frame: Frame) -> None:
        words, visit = self.words, self.visit
        city, cut = city_of(words, visit), Cutter(inset(centred(frame.whole.center, *DESIGN), 70, Gap.MARGIN))
        draw_evening(frame, city.inks)
        headline = words("tour.won" if self.met[0] else "tour.lost", city=city.name)
        draw_headline(frame, headline, cut.top(84, Gap.MEDIUM), Type.POSTER)
        self._draw_buttons(frame, Cutter(inset(cut.bottom(50, 24), 190, 0)))
        self._draw_host(frame, Cutter(cut.left(340, 36)), city.inks)
        self._draw_goals(frame, Cutter(cut.bottom(190, Gap.SMALL)))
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
            draw_radiance(frame, (cut.rest.centerx, cut.rest.centery - 10), 175)
        shown = tuple(met and number < int(self.revealed) for number, met in enumerate(self.met))
        frame.image(city_sticker(frame, city, 0, shown, visit.helped, 2.5), cut.rest.center)

    def _draw_host(self, frame: Frame, cut: Cutter, inks: Inks) -> None:
        theme, words, visit = frame.theme, self.words, self.visit
        frame.panel(cut.rest, theme.text, radius=2)
        cut = Cutter(inset(cut.rest, Gap.SMALL))
        draw_host(frame, cut.top(300), visit.host, inks, "calm" if self.met[0] else "win")
        frame.rule(plaque := cut.top(30, Gap.CLOSE), inks.darkest)
        frame.text(words("tour.host", name=words.name(1)), plaque, Type.BODY, align=CENTRE, bold=True)
        said = words("tour.said", words=words.line(visit.won if self.met[0] else visit.lost))
        frame.text(said, inset(cut.rest, Gap.SMALL, 0), Type.LARGE, theme.ink, CENTRE)

    def _draw_goals(self, frame: Frame, cut: Cutter) -> None:
        theme, words, count = frame.theme, self.words, len(self.met)
        note = cut.bottom(26)
        if self.visit.helped:
            frame.text(words("tour.helped"), note, Type.SMALL, theme.pale, CENTRE, drop=1)
        for number, (goal, cell) in enumerate(
            zip(self.visit.goals, columns(cut.rest, count, Gap.MEDIUM), strict=True)
        ):
            is_known = number < int(self.revealed)
            earned, card = self.met[number] and is_known, Cutter(inset(cell, Gap.MEDIUM, Gap.MEDIUM))
            if earned:
                frame.panel(cell, theme.accent_light, radius=Corner.TAG, cut=True)
            else:
                paper(frame, cell)
            draw_star(frame, card.top(50).center, 50, earned, theme.ink if earned else theme.field)
            verdict = words("tour.met" if earned else "tour.missed").upper() * is_known
            frame.text(
                verdict,
                card.bottom(Height.LINE),
                Type.NOTE,
                theme.ink_muted,
                CENTRE,
                role="sign",
                spacing=0.15,
            )
            frame.text(goal_text(words, goal), card.rest, Type.BODY, theme.ink, CENTRE)

    def _draw_offer(self, frame: Frame, box: Box) -> None:
        framed_panel(frame, box)
        cut = Cutter(inset(box, 24, Gap.WIDE))
        draw_niche(frame, cut.left(170, 24))
        sail_on = Button("sail on", self.words("tour.sail_on"), self._sail_on, "ship")
        sail_on.draw(frame, centred(cut.bottom(42, Gap.SMALL).center, 240, 42))
        frame.text(self.words("tour.offer"), cut.rest, Type.LARGE, align=CENTRE)

    def _draw_buttons(self, frame: Frame, cut: Cutter) -> None:
        words = self.words
        Button("results", words("saves.results"), self.close).draw(
            frame, inset(cut.left(200, 24), 0, Gap.TIGHT)
        )
        Button("review", words("review.open"), self.review).draw(
            frame, inset(cut.right(200, 24), 0, Gap.TIGHT)
        )
        Button(
            "map", words("tour.onward" if self.visit.date else "tour.to_map"), self.to_map, main=True
        ).draw(frame, cut.rest, Type.HEADING)
