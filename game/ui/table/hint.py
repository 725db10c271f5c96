"""What the sharp player would do. It covers the log, so the question can still be answered."""

from functools import partial
from typing import Any

from game.bots import advise
from game.text.hints import hint
from game.ui.core.background_task import Thought
from game.ui.core.boxes import Cutter, inset
from game.ui.core.frame import Page
from game.ui.core.paint.colours import BRASS, BRASS_LIGHT, IVORY, LACQUER, WHITE
from game.ui.core.stack import Scene
from game.ui.table.scene import Table


class Hint(Scene):
    opaque = False

    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app)
        self.table = table
        self.advice: Any = None
        self._thought = Thought(partial(advise, table.match.state.clone(), table.game))

    def update(self, seconds: float) -> bool:
        if self.advice:
            return False
        self.advice = self._thought.result()
        return self.advice is not None

    def skip(self) -> bool:
        self.close()
        return False  # so that Enter goes on to the main button

    def draw(self, page: Page) -> None:
        words, box = self.table.words, self.table.log_box
        move, reason = hint(words, self.advice, self.table.match.state) if self.advice else ("…", "")
        if self.advice and (meant := page.find(self.advice.move)):
            page.panel(meant.box.inflate(10, 10), None, WHITE, 14, 3)
        page.written[:] = [text for text in page.written if not box.colliderect(text.box)]
        page.controls[:] = [control for control in page.controls if not box.contains(control.box)]
        page.panel(box, LACQUER, BRASS, 10, 2)
        cut = Cutter(inset(box, 12, 8))
        head = Cutter(cut.top(min(box.h * 0.42, 76), 2))
        page.icon("bulb", head.left(28, 8).center, 28)
        page.text(move, head.rest, 17, BRASS_LIGHT, bold=True)
        page.text(reason, cut.rest, 15, IVORY, drop=0)
