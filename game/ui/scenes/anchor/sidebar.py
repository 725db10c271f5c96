"""Where the board and the sidebar lie."""

from typing import NamedTuple

from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import Canvas

SIDEBAR = 266
TOOLS = 46  # the row of buttons at the sidebar's foot, with its gap


class Sidebar(NamedTuple):
    cards: dict[int, Box]  # by seat, for the players in view
    log: Box
    footer: Box


def regions(canvas: Canvas) -> tuple[Box, Box]:
    """The board, and the sidebar beside it."""
    cut = Cutter(inset(canvas.content, 7))
    side = cut.right(SIDEBAR, 8)
    return cut.rest, side


def room_for_cards(side: Box, footer: float) -> Box:
    """The log gives way first when the sidebar is short."""
    height = side.h - footer
    return Box(side.topleft, (side.w, height - min(140, height - 486)))


def sidebar_of(side: Box, footer: float, cards: dict[int, Box]) -> Sidebar:
    cut = Cutter(side)
    foot = cut.bottom(footer)
    cut.top(max(card.bottom for card in cards.values()) - side.y, 6)
    return Sidebar(cards, cut.rest, foot)
