"""The ring as the game lays it out, narrowed to leave room for the panel."""

from functools import lru_cache

from game.rules.royal.pieces import Casino
from game.rules.royal.spec import FEWEST_FIELDS, BoardSpec
from game.text.translator import Translator
from game.ui.art.royal.ring_layout import RingLayout, StageLayout
from game.ui.core.boxes import Box
from game.ui.core.canvas import DESIGN

_PROMENADE = (36, 36)
_DEPTH = (117, 117)  # while there is no board that can be played


class NarrowedRing(RingLayout):
    """Has the corners, the sides and the proportions of `played`, in another box."""

    def __init__(self, played: RingLayout, box: Box) -> None:
        self._played = played
        self._scale = box.w / played.box.w, box.h / played.box.h
        depth = played.depth[0] * self._scale[0], played.depth[1] * self._scale[1]
        super().__init__(box, [], depth, _PROMENADE)

    def _lay_out_ring(self, casinos: list[bool]) -> None:
        played, (across, down) = self._played, self._scale
        self.sides, self.corners = played.sides, played.corners
        placed = (tile.move(-played.box.x, -played.box.y) for tile in played.tiles)
        self.tiles = [
            Box(self.box.x + one.x * across, self.box.y + one.y * down, one.w * across, one.h * down)
            for one in placed
        ]
        old, new = (played.path.w, played.path.h) * 2, (self.path.w, self.path.h) * 2
        self.stops = [
            sum(new[:side]) + (stop - sum(old[:side])) * new[side] / old[side]
            for stop, side in zip(played.stops, played.sides, strict=True)
        ]


@lru_cache(maxsize=4)
def ring_layout(
    edges: tuple[float, ...],
    window: tuple[float, float],
    casinos: tuple[bool, ...],
    board: BoardSpec | None,
    words: Translator,
) -> RingLayout:
    """`board` is the last that could be played. The editor lies across even an upright window."""
    whole = Box((0, 0), window if window[0] >= window[1] else DESIGN)
    if board and casinos == tuple(isinstance(field.what, Casino) for field in board.track):
        return NarrowedRing(StageLayout(whole, board, words), Box(edges))
    padded = [*casinos, *[False] * (FEWEST_FIELDS - len(casinos))]
    return NarrowedRing(RingLayout(Box((0, 0), DESIGN), padded, _DEPTH, _PROMENADE), Box(edges))
