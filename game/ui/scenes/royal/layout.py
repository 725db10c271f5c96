"""Where things lie on a Casino Royal table, for a track of any length and a window of any shape."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise, product
from math import log

from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import DESIGN, Canvas
from game.ui.table.scene import TableScene

TOP, RIGHT, BOTTOM, LEFT = range(4)
CARD_WIDTH = 205.3

_CORE = (936, 376)  # of the stage: all that is on it fits in this
_MIDDLE = 490
_LARGEST = (1500, 812)
_MARGIN, _GAP = 5.3, 4
_PLAIN = 0.6  # a plain field's length, against a casino's
_LONGEST = {True: 230, False: 170}  # by whether it is a casino
_CARDS_HEIGHT = 309.3


class RoyalLayout:
    """Field 0 is the top left corner, and the track runs clockwise from there."""

    def __init__(self, whole: Box, board: BoardSpec, players: int, side_panel: bool) -> None:
        self.box = centred(whole.center, min(whole.w, _LARGEST[0]), min(whole.h, _LARGEST[1]))
        self.ring = inset(self.box, _MARGIN)
        # Room that the window has to spare goes to the posters first.
        self.depth = 114.7 + (self.box.w - DESIGN[0]) / 4, 118.7 + (self.box.h - DESIGN[1]) / 3
        self.inner = inset(self.ring, self.depth[0] + _GAP, self.depth[1] + _GAP)
        self.path = inset(self.inner, 23.3, 22)  # the promenade's centre line
        self.stage = inset(self.inner, 48, 44)
        self.core = centred(self.stage.center, *_CORE)
        self.middle = centred(self.core.center, _MIDDLE, _CORE[1])
        self._lay_out_ring([isinstance(field.what, Casino) for field in board.track])
        self._lay_out_sides(players, side_panel)
        self._spots = [self.point_at(stop) for stop in self.stops]

    def _lay_out_ring(self, casinos: list[bool]) -> None:
        ring, inner, (wide, high) = self.ring, self.inner, self.depth
        corners = _corners(casinos, inner.w, inner.h)
        self.tiles: list[Box] = []
        self.sides: list[int] = []  # a corner counts to the side that begins there
        self.corners = corners[:4]
        self.stops: list[float] = []  # how far along the promenade each field's stop lies
        for side in range(4):
            x, y = (
                ring.x if side in (TOP, LEFT) else ring.right - wide,
                ring.y if side in (TOP, RIGHT) else ring.bottom - high,
            )
            self.tiles.append(Box(x, y, wide, high))
            across = side in (TOP, BOTTOM)
            spans = _spans(
                casinos[corners[side] + 1 : corners[side + 1]],
                inner.w if across else inner.h,
                wide if across else high,
            )
            for start, length in spans:
                self.tiles.append(
                    (
                        Box(inner.x + start, y, length, high),
                        Box(x, inner.y + start, wide, length),
                        Box(inner.right - start - length, y, length, high),
                        Box(x, inner.bottom - start - length, wide, length),
                    )[side]
                )
            self.sides += [side] * (len(spans) + 1)
            begins = sum((self.path.w, self.path.h, self.path.w)[:side])
            wanted = [start + length / 2 - (23.3 if across else 22) for start, length in spans]
            self.stops += [begins + at for at in (0, *_apart(wanted, self.path.w if across else self.path.h))]

    def _lay_out_sides(self, players: int, side_panel: bool) -> None:
        """The guests sit clockwise from the top left. A guide has the left column to himself."""
        left, right, top = self.core.x + 14.7, self.core.right - 14.7 - CARD_WIDTH, self.core.y + 16
        on_left = 0 if side_panel else players // 2
        rows = 2 if players - on_left <= 2 else max(3, players - on_left)
        height = (_CARDS_HEIGHT + 5.3) / rows - 5.3

        def card(x: float, row: int) -> Box:
            return Box(x, top + row * (height + 5.3), CARD_WIDTH, height)

        lefts = [card(left, row) for row in range(on_left)]
        self.cards = [*lefts[:1], *(card(right, row) for row in range(players - on_left)), *lefts[:0:-1]]
        self.side_panel = Box(left, top, CARD_WIDTH, _CARDS_HEIGHT)
        self.log = Box(left + 1, self.core.y + 329, CARD_WIDTH - 2, 32)
        self.tools = Box(right, self.core.y + 332, CARD_WIDTH, 28)
        self.bar = Box(self.middle.x + 4, self.core.y + 322, _MIDDLE - 8, 44)

    @property
    def circuit(self) -> float:
        return 2 * (self.path.w + self.path.h)

    def side_at(self, distance: float) -> int:
        ends = accumulate((self.path.w, self.path.h, self.path.w))
        return sum(distance % self.circuit >= end - 0.01 for end in ends)

    def point_at(self, distance: float) -> Point:
        """On the promenade, clockwise from field 0's stop."""
        path, side = self.path, self.side_at(distance)
        along = distance % self.circuit - sum((path.w, path.h, path.w)[:side])
        return (
            (path.x + along, path.y),
            (path.right, path.y + along),
            (path.right - along, path.bottom),
            (path.x, path.bottom - along),
        )[side]

    def stop(self, field: int) -> Point:
        return self._spots[field]


def _corners(casinos: list[bool], width: float, height: float) -> list[int]:
    """The four corner fields, and then the track's length. They leave all sides about equally crowded."""
    count, before = len(casinos), [0.0, *accumulate(1 if casino else _PLAIN for casino in casinos)]
    shares = [length / (2 * (width + height)) for length in accumulate((width, height, width))]
    guesses = [round(share * (count - 4)) + side for side, share in enumerate(shares, 1)]

    def unevenness(corners: list[int]) -> float:
        loads = [before[end] - before[start + 1] for start, end in pairwise(corners)]
        crowding = [log(load / length) for load, length in zip(loads, (width, height) * 2, strict=True)]
        return max(crowding) - min(crowding)

    tried = ([0, *three, count] for three in product(*(range(guess - 3, guess + 4) for guess in guesses)))
    return min((one for one in tried if all(b - a > 1 for a, b in pairwise(one))), key=unevenness)


def _spans(casinos: Sequence[bool], room: float, square: float) -> list[tuple[float, float]]:
    """The start and length of each field on a side. On a short track they stand apart."""
    count, big = len(casinos), sum(casinos)
    free = room - _GAP * (count - 1)
    unit = free / (big + _PLAIN * (count - big))
    if big < count and square * 0.88 < unit < square * 1.2:  # a poster keeps its shape if it nearly has it
        unit = square
    plain = (free - unit * big) / max(1, count - big)
    lengths = [min(unit if casino else plain, _LONGEST[casino]) for casino in casinos]
    spare = (free - sum(lengths)) / (count + 1)
    starts = accumulate((length + _GAP + spare for length in lengths), initial=spare)
    return list(zip(starts, lengths, strict=False))


def _apart(stops: list[float], length: float) -> list[float]:
    """Stops near a corner give way to the corner's own."""
    least, spread = min(44.0, length / (len(stops) + 1)), [0.0]
    for stop in stops:
        spread.append(max(stop, spread[-1] + least))
    spread.append(length)
    for index in reversed(range(1, len(stops) + 1)):
        spread[index] = min(spread[index], spread[index + 1] - least)
    return spread[1:-1]


@lru_cache(maxsize=4)
def layout_of(
    size: tuple[float, float], board: BoardSpec, players: int = 4, side_panel: bool = False
) -> RoyalLayout:
    return RoyalLayout(Box((0, 0), size), board, players, side_panel)


def layout_at(canvas: Canvas, table: TableScene[RoyalState]) -> RoyalLayout:
    state = table.shown
    return layout_of(canvas.whole.size, state.board, len(state.cash), table.controller.panel == "side")
