"""The end of a guided game: what was learnt, and the way to a real one."""

from dataclasses import replace

from game.ui.art.shapes import draw_sunburst
from game.ui.core.boxes import Box, Cutter, columns
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.scenes.setup.setup import SetupScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading


class TutorialEnd(Dialog):
    size = (740, 500)

    def __init__(self, app: AppContext, game: str) -> None:
        super().__init__(app)
        self.game = game

    def escape(self) -> None:
        self.app.home()

    def _set_up(self) -> None:
        self.app.home()
        self.app.stack.push(setup := SetupScene(self.app, self.game))
        if not self.app.settings.seats.get(self.game):  # whoever has just learnt is probably alone
            seats = setup.roster.seats
            seats[1:] = [replace(seat, bot="casual") for seat in seats[1:]]

    def draw_inside(self, frame: Frame, box: Box) -> None:
        theme = frame.theme
        words, cut = self.words, Cutter(box)
        heading(frame, words("guide.end.title"), cut.top(50, 4), 30)
        prize = cut.top(150, 4).center
        draw_sunburst(frame, prize, 74, frame.theme.accent_light)
        frame.icon("laurel", prize, 136)
        frame.icon("crown", prize, 52)
        menu, play = columns(cut.bottom(54, 12), 2, 14)
        frame.text(words(f"guide.end.{self.game}"), cut.top(100), 19, theme.text, CENTRE)
        frame.text(words("guide.end.invitation"), cut.rest, 18, theme.accent_light, CENTRE, bold=True)
        Button("home", words("guide.end.menu"), self.app.home).draw(frame, menu, 18)
        label = words("menu.play", title=words(f"title.{self.game}"))
        Button("play", label, self._set_up, "play", main=True).draw(frame, play, 19)
