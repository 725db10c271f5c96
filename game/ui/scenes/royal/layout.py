"""Where things lie in the wide shot, for a track of any length and a window of any shape."""

from functools import lru_cache

from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.royal.ring_layout import StageLayout
from game.ui.core.boxes import Box
from game.ui.core.canvas import DESIGN, staged
from game.ui.table.scene import TableScene

THROW = Box(540, 480, 200, 64)  # no answer that costs anything lies here in any shot
REPLAY_BAR = Box(432, 388, 416, 106)  # in every shot

_CARD = (248, 114.7)
_LEFT, _RIGHT = 178.7, 853.3
_TWO, _THREE = (233.3, 370.7), (178.7, 302.7, 426.7)  # the tops of a column's cards


class RoyalLayout(StageLayout):
    """The guests sit clockwise from the top left. A guide has the left column to himself.

    A stop's goals lie below the left column's guests, unless six leave them only a strip.
    """

    def __init__(self, whole: Box, board: BoardSpec, words: Translator, players: int, panel: str) -> None:
        super().__init__(whole, board, words)
        has_goals = panel == "goals"
        on_left = 0 if panel == "side" else 1 if has_goals and players <= 4 else players // 2
        tops = _TWO if players - on_left <= 2 and not has_goals else _THREE
        lefts, rights = ([staged(whole, Box((x, y), _CARD)) for y in tops] for x in (_LEFT, _RIGHT))
        self.cards = [*lefts[:on_left][:1], *rights[: players - on_left], *lefts[:on_left][:0:-1]]
        free = lefts[on_left:] or [staged(whole, Box(432, 170, 84, 24))]
        self.goals = free[0].unionall(free)
        self.guide = staged(whole, Box(_LEFT - 6, _THREE[0] - 6, _CARD[0] + 6, 375))


@lru_cache(maxsize=4)
def layout_of(
    size: tuple[float, float], board: BoardSpec, language: str, players: int = 4, panel: str = ""
) -> RoyalLayout:
    return RoyalLayout(Box((0, 0), size), board, Translator(language).on(board), players, panel)


@lru_cache(maxsize=1)
def foot_layout(size: tuple[float, float], board: BoardSpec, language: str) -> RoyalLayout:
    """The ring alone, at the foot of a tall window."""
    return RoyalLayout(Box((0, size[1] - DESIGN[1]), DESIGN), board, Translator(language).on(board), 0, "")


def layout_at(whole: Box, table: TableScene[RoyalState]) -> RoyalLayout:
    state = table.shown
    return layout_of(whole.size, state.board, table.words.language, len(state.cash), table.controller.panel)
