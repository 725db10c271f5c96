"""Where things lie on a Casino Royal table, for a track of any length and a window of any shape."""

from functools import lru_cache

from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.ui.art.royal.ring_layout import MIDDLE_WIDTH, StageLayout
from game.ui.core.boxes import Box, rows
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap
from game.ui.table.scene import TableScene

CARD_WIDTH = 205.3
_CARDS_HEIGHT = 309.3


class RoyalLayout(StageLayout):
    def __init__(self, whole: Box, board: BoardSpec, players: int, panel: str) -> None:
        super().__init__(whole, board)
        self._lay_out_sides(players, panel)

    def _lay_out_sides(self, players: int, panel: str) -> None:
        """The guests sit clockwise from the top left. A guide has the left column to himself.

        A stop's goals lie below the left column's guests, unless six leave them only a strip.
        """
        left, right, top = self.core.x + 14.7, self.core.right - 14.7 - CARD_WIDTH, self.core.y + Gap.LARGE
        is_alone = panel == "goals" and players <= 4
        on_left = 0 if panel == "side" else 1 if is_alone else players // 2
        count = 2 if players - on_left <= 2 else max(3, players - on_left)
        lefts = rows(Box(left, top, CARD_WIDTH, _CARDS_HEIGHT), 2 if is_alone else count, Gap.CLOSE)
        rights = rows(Box(right, top, CARD_WIDTH, _CARDS_HEIGHT), count, Gap.CLOSE)
        self.goals_strip = Box(left, self.stage.y - Gap.CLOSE, 90, 20)
        self.goals, lefts = lefts[on_left] if on_left < len(lefts) else self.goals_strip, lefts[:on_left]
        self.cards = [*lefts[:1], *rights[: players - on_left], *lefts[:0:-1]]
        self.side_panel = Box(left, top, CARD_WIDTH, _CARDS_HEIGHT)
        self.log = Box(left + 1, self.core.y + 329, CARD_WIDTH - 2, 32)
        self.tools = Box(right, self.core.y + 332, CARD_WIDTH, 28)
        self.bar = Box(self.middle.x + Gap.TIGHT, self.core.y + 322, MIDDLE_WIDTH - 8, 44)


@lru_cache(maxsize=4)
def layout_of(size: tuple[float, float], board: BoardSpec, players: int = 4, panel: str = "") -> RoyalLayout:
    return RoyalLayout(Box((0, 0), size), board, players, panel)


def layout_at(canvas: Canvas, table: TableScene[RoyalState]) -> RoyalLayout:
    state = table.shown
    return layout_of(canvas.whole.size, state.board, len(state.cash), table.controller.panel)
