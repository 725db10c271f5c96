"""Where things lie on the quay."""

from functools import lru_cache

from game.ui.art.anchor.cloth import square_boxes
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import DESIGN

CARD_WIDTH = 205.3
LARGE_CARD, SMALL_CARD = 98.7, 64

_GAP = 6.6
_FOOT = 633  # of both columns of cards
_BELOW_BOOTH, _BELOW_HOUSES = 429, 324
_MOST_LARGE, _MOST_SMALL = 7, 11


class AnchorLayout:
    """`places` are for the cards of all but the banker, clockwise from the banker's left."""

    def __init__(self, whole: Box, players: int, side_panel: bool) -> None:
        self.box = centred(whole.center, *DESIGN)
        self.header = self._at(300, 8, 680, 102)
        self.booth = self._at(8, 14, 221.3, 408)
        self.cloth = self._at(213.3, 261.3, 853.3, 380)
        self.squares = square_boxes(self.cloth)
        self.plate = self._at(330.7, 253.3, 360, 77.3)
        self.tips = self.box.x + 890, self.box.y + 190  # the middle of a square's tip
        self.stage = self._at(395, 116, 490, 376)
        self.own_stake = self._at(16, 642, 268, 66)
        self.rack = self._at(300, 648, 440, 70.7)
        self.answer = self._at(767, 657, 274, 48)
        self.log = self._at(1061.3, 640, CARD_WIDTH, 32)
        self.tools = self._at(1061.3, 677, CARD_WIDTH, 28)
        self.side_panel = self._at(1061.3, _BELOW_HOUSES, CARD_WIDTH, _FOOT - _BELOW_HOUSES)
        self.bar = self._at(395, 656, 490, 44)
        self.places = self._places(min(players - 1, _MOST_SMALL), side_panel)
        self.goals = self._at(1061.3, 14, CARD_WIDTH, min(290, self.places[0].y - self.box.y - 20))

    def _at(self, x: float, y: float, width: float, height: float) -> Box:
        return Box(self.box.x + x, self.box.y + y, width, height)

    def _places(self, count: int, side_panel: bool) -> list[Box]:
        """The right column grows upwards, over the houses."""
        height, room = (LARGE_CARD, 2) if count <= _MOST_LARGE else (SMALL_CARD, 3)
        pitch = height + (_GAP if height == LARGE_CARD else 6)
        left = min(room, count if side_panel else count // 2)
        top = min(_BELOW_HOUSES, _FOOT - height - (count - left - 1) * pitch)
        rights = [self._at(1061.3, top + row * pitch, CARD_WIDTH, height) for row in range(count - left)]
        lefts = [self._at(16, _BELOW_BOOTH + row * pitch, CARD_WIDTH, height) for row in range(left)]
        return rights + lefts[::-1]


@lru_cache(maxsize=4)
def layout_of(size: tuple[float, float], players: int = 4, side_panel: bool = False) -> AnchorLayout:
    return AnchorLayout(Box((0, 0), size), players, side_panel)
