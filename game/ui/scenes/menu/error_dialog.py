"""After an unexpected error: where the save and the log are."""

from game.ui.core.boxes import Cutter, centred, columns
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Page
from game.ui.core.paint.colours import BRASS, IVORY, LACQUER
from game.ui.core.stack import Host, Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import hall, heading


class Apology(Scene):
    def __init__(self, app: Host, text: str) -> None:
        super().__init__(app)
        self.text = text

    def escape(self) -> None:
        self.app.home()

    def draw(self, page: Page) -> None:
        words, cut = self.words, Cutter(centred(hall(page).center, 900, 480))
        page.panel(cut.rest.inflate(70, 60), LACQUER, BRASS, 14)
        page.icon("warning", cut.top(80).center, 72)
        heading(page, words("crash.title"), cut.top(56), 32)
        leave, home = columns(centred(cut.bottom(54, 10).center, 560, 54), 2, 14)
        page.text(self.text, cut.rest, 18, IVORY, CENTRE)
        Button("quit", words("menu.quit"), self.app.quit).draw(page, leave)
        Button("home", words("results.menu"), self.app.home, main=True).draw(page, home)
