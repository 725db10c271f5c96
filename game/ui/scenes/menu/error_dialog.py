"""After an unexpected error: where the save and the log are."""

from game.ui.core.boxes import Cutter, centred, columns
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext, Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.ornament import hall, heading


class ErrorDialog(Scene):
    def __init__(self, app: AppContext, text: str) -> None:
        super().__init__(app)
        self.text = text

    def escape(self) -> None:
        self.app.home()

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        words, cut = self.words, Cutter(centred(hall(frame).center, 900, 480))
        frame.panel(cut.rest.inflate(70, 60), theme.ground, theme.accent, 14)
        frame.icon("warning", cut.top(80).center, 72)
        heading(frame, words("crash.title"), cut.top(56), 32)
        leave, home = columns(centred(cut.bottom(54, 10).center, 560, 54), 2, 14)
        frame.text(self.text, cut.rest, 18, theme.text, CENTRE)
        Button("quit", words("menu.quit"), self.app.quit).draw(frame, leave)
        Button("home", words("results.menu"), self.app.home, main=True).draw(frame, home)
