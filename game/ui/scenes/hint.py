"""What the sharp player would do. It floats over the question, which can still be answered."""

from functools import partial
from typing import Any

from game.bots import advise
from game.text.hints import hint
from game.ui.art.palette import BRASS, BRASS_LIGHT, IVORY, LACQUER
from game.ui.boxes import Box, Cutter, inset
from game.ui.page import Page
from game.ui.scenes.table import Table, regions
from game.ui.scenes.thinking import Thought
from game.ui.stack import Scene

_WIDTH = 760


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
        return True

    def draw(self, page: Page) -> None:
        words, board = self.table.words, regions(page)[0]
        move, reason = hint(words, self.advice, self.table.match.state) if self.advice else ("…", "")
        box = Box(board.centerx - _WIDTH / 2, board.y + 2, _WIDTH, 84)
        page.panel(box, LACQUER, BRASS, 12, 2)
        cut = Cutter(inset(box, 16, 7))
        page.icon("bulb", cut.left(40, 14).center, 40)
        page.text(words("table.hint_move", move=move), cut.top(30), 19, BRASS_LIGHT, bold=True)
        page.text(reason, cut.rest, 15, IVORY)
