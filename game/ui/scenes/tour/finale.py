"""The end of a whole tour: the traveller among all their stickers."""

from math import ceil

from game.formats.tours import Tour
from game.storage.tour_progress import GOALS, Traveller
from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_bust
from game.ui.art.inks import BLUE, RED, YELLOW
from game.ui.art.travel.city_stickers import city_of, city_sticker, draw_radiance
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, DESIGN, Canvas
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.kit.ornament import draw_ribbon
from game.ui.scenes.tour.farewell import draw_evening
from game.ui.scenes.tour.passport import name_of
from game.ui.table.stage import draw_headline

_SECONDS = 3.0
_FIREWORKS = ((110, 100, 150, None), (1170, 100, 150, None), (70, 250, 90, BLUE), (330, 200, 80, RED))


class TourFinale(Scene):
    def __init__(self, app: AppContext, tour: Tour, traveller: Traveller) -> None:
        super().__init__(app)
        self.tour, self.traveller = tour, traveller
        self.stuck = 1.0 if app.settings.reduced_motion else 0.0  # of the stickers, one after another
        app.sounds.play("victory")

    def update(self, seconds: float) -> bool:
        before, self.stuck = self._count, min(1.0, self.stuck + seconds / _SECONDS)
        return self._count != before

    @property
    def _count(self) -> int:
        return int(self.stuck * len(self.tour.stops))

    def draw(self, frame: Frame) -> None:
        words, page, progress = (
            self.words,
            centred(frame.whole.center, *DESIGN),
            self.traveller.along(self.tour),
        )
        inks, cut = city_of(words, self.tour.stops[-1]).inks, Cutter(inset(page, 50, Gap.MARGIN))
        draw_evening(frame, inks)
        for x, y, size, own in _FIREWORKS:
            name = "celebration/firework" if own else "celebration/firework-gold"
            draw_art(frame, name, centred((page.x + x, page.y + y), size, size), own)
        draw_headline(
            frame, words("tour.finale", name=name_of(self.traveller)), inset(cut.top(84), 140, 0), Type.POSTER
        )
        stars = words(
            "tour.stars", count=sum(len(stop.earned) for stop in progress), most=GOALS * len(progress)
        )
        summary = "  ·  ".join((words.line(self.tour.name), words("tour.stops", count=len(progress)), stars))
        frame.text(
            summary, inset(cut.top(Height.SUBHEADING, Gap.LARGE), 140, 0), Type.ACTION, inks.palest, CENTRE
        )
        Button("map", words("tour.to_map"), self.close, main=True).draw(
            frame, inset(cut.bottom(Height.LARGE_BUTTON, Gap.LARGE), 440, 0), Type.HEADING
        )
        portrait = cut.left(350, Gap.SMALL)
        draw_radiance(frame, (portrait.centerx, portrait.centery + 10), 200)
        draw_bust(frame, self.traveller.guest, "win", (portrait.centerx, portrait.bottom - 30), 300)
        plinth = draw_ribbon(frame, Box(portrait.x, portrait.bottom - 44, portrait.w, 44))
        frame.text(
            words("tour.globetrotter").upper(),
            plinth.move(0, 2),
            Type.LARGE,
            frame.theme.accent,
            CENTRE,
            role="sign",
            spacing=0.2,
        )
        self._draw_trunk(frame, cut.rest)

    def _draw_trunk(self, canvas: Canvas, box: Box) -> None:
        theme, stops = canvas.theme, self.tour.stops
        canvas.panel(centred(box.midtop, 150, 30).move(0, 10), None, theme.accent_dark, Corner.DIALOG, 6)
        case = Box(box.x, box.y + 14, box.w, box.h - 14)
        canvas.panel(case, (YELLOW.dark, theme.rim), theme.ink, 22, 2)
        canvas.panel(inset(case, Gap.SMALL), None, theme.accent_dark, 15, 1.5)
        for share in (0.2, 0.8):
            canvas.rule(centred((case.x + case.w * share, case.centery), 34, case.h), YELLOW.darkest)
        lines = ceil((len(stops) / 1.9) ** 0.5)
        across, room = ceil(len(stops) / lines), inset(case, Gap.WIDE, Gap.LARGE)
        cells = [cell for row in rows(room, lines) for cell in columns(row, across)]
        size = round(min(2.2, cells[0].w / 118, cells[0].h / 112), 2)
        for number, own in enumerate(self.traveller.along(self.tour)[: self._count]):
            sticker = city_sticker(
                canvas, city_of(self.words, stops[number]), number, own.stars, own.helped, size
            )
            canvas.image(sticker, cells[number].center)
