"""What the sharp player would do. It covers the log, so the question can still be answered."""

from functools import partial
from typing import Any

from game.bots import advise
from game.text.hints import hint
from game.ui.core.background_task import BackgroundTask
from game.ui.core.boxes import Cutter, inset
from game.ui.core.frame import Frame
from game.ui.core.stack import Scene
from game.ui.table.scene import TableScene


class Hint(Scene):
    opaque = False

    def __init__(self, table: TableScene[Any]) -> None:
        super().__init__(table.app)
        self.table = table
        self.advice: Any = None
        self._task = BackgroundTask(partial(advise, table.match.state.clone(), table.match.record.board.game))

    def update(self, seconds: float) -> bool:
        if self.advice:
            return False
        self.advice = self._task.result()
        return self.advice is not None

    def skip(self) -> bool:
        self.close()
        return False  # so that Enter goes on to the main button

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        words, box = self.table.words, self.table.sidebar(frame).log
        move, reason = hint(words, self.advice, self.table.match.state) if self.advice else ("…", "")
        if self.advice and (meant := frame.find(self.advice.move)):
            frame.panel(meant.box.inflate(10, 10), None, theme.highlight, 14, 3)
        frame.texts_drawn[:] = [text for text in frame.texts_drawn if not box.colliderect(text.box)]
        frame.controls[:] = [control for control in frame.controls if not box.contains(control.box)]
        frame.panel(box, theme.ground, theme.accent, 10, 2)
        cut = Cutter(inset(box, 12, 8))
        head = Cutter(cut.top(min(box.h * 0.42, 76), 2))
        frame.icon("bulb", head.left(28, 8).center, 28)
        frame.text(move, head.rest, 17, theme.accent_light, bold=True)
        frame.text(reason, cut.rest, 15, theme.text, drop=0)
