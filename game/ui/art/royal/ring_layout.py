"""Where the fields and their stops lie, for a track of any length in a box of any shape."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise, product
from math import ceil, log

from game.rules.royal.pieces import Casino, FieldType
from game.rules.royal.spec import BoardSpec
from game.text.royal.terms import label
from game.text.translator import Translator, term
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import DESIGN
from game.ui.core.text import line
from game.ui.core.theme import DEFAULT_THEME, Type

TOP, RIGHT, BOTTOM, LEFT = range(4)

_MARGIN, _GAP = 2.7, 2.7
_LARGEST = (1500, 812)
_DEEPEST = 190
_PLAIN = 0.6  # a plain field's length, against a casino's
_LONGEST = {True: 230, False: 170}  # by whether it is a casino


class RingLayout:
    """Field 0 is the top left corner, and the track runs clockwise from there."""

    def __init__(
        self, box: Box, casinos: list[bool], depth: Point, promenade: Point, labels: Sequence[float] = ()
    ) -> None:
        """`depth` is a corner field's size, and `promenade` the width of the way inside the ring.

        `labels` are the widths that the fields' names need. They get them where a side has the room.
        """
        self.box, self.depth, self._labels = box, depth, labels
        self.ring = inset(box, _MARGIN)
        self.inner = inset(self.ring, depth[0] + _GAP, depth[1] + _GAP)
        self.path = inset(self.inner, promenade[0] / 2, promenade[1] / 2)  # its centre line
        self.stage = inset(self.inner, *promenade)
        self._lay_out_ring(casinos)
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
            between = slice(corners[side] + 1, corners[side + 1])
            spans = _spans(
                casinos[between],
                self._labels[between] if across else (),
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
            wanted = [
                start + length / 2 - (self.path.x - inner.x if across else self.path.y - inner.y)
                for start, length in spans
            ]
            self.stops += [begins + at for at in (0, *_apart(wanted, self.path.w if across else self.path.h))]

    @property
    def circuit(self) -> float:
        return 2 * (self.path.w + self.path.h)

    def side_at(self, distance: float) -> int:
        ends = accumulate((self.path.w, self.path.h, self.path.w))
        return sum(distance % self.circuit >= end - 0.01 for end in ends)

    def point_at(self, distance: float) -> Point:
        """Return a point on the promenade, clockwise from field 0's stop."""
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


def _spans(
    casinos: Sequence[bool], labels: Sequence[float], room: float, square: float
) -> list[tuple[float, float]]:
    """The start and length of each field on a side. On a short track they stand apart."""
    count, big = len(casinos), sum(casinos)
    free = room - _GAP * (count - 1)
    unit = free / (big + _PLAIN * (count - big))
    if big < count and square * 0.88 < unit < square * 1.2:  # a poster keeps its shape if it nearly has it
        unit = square
    plain = (free - unit * big) / max(1, count - big)
    lengths = [min(unit if casino else plain, _LONGEST[casino]) for casino in casinos]
    if any(label > length for label, length in zip(labels, lengths, strict=False)):
        lengths = _for_labels(casinos, labels, free, square) or lengths
    spare = (free - sum(lengths)) / (count + 1)
    starts = accumulate((length + _GAP + spare for length in lengths), initial=spare)
    return list(zip(starts, lengths, strict=False))


def _for_labels(casinos: Sequence[bool], labels: Sequence[float], free: float, square: float) -> list[float]:
    """Return lengths that hold each name, or none if the side is too short for that."""
    least = [
        max(min(label, 1.1 * square), square * (0.86 if casino else 0.4))
        for casino, label in zip(casinos, labels, strict=True)
    ]
    if sum(least) > free:
        return []
    wishes = [
        max(1.0, square * (0.97 if casino else 0.55) - one)
        for casino, one in zip(casinos, least, strict=True)
    ]
    return [one + (free - sum(least)) * wish / sum(wishes) for one, wish in zip(least, wishes, strict=True)]


def _apart(stops: list[float], length: float) -> list[float]:
    """Stops near a corner give way to the corner's own."""
    least, spread = min(44.0, length / (len(stops) + 1)), [0.0]
    for stop in stops:
        spread.append(max(stop, spread[-1] + least))
    spread.append(length)
    for index in reversed(range(1, len(stops) + 1)):
        spread[index] = min(spread[index], spread[index + 1] - least)
    return spread[1:-1]


class StageLayout(RingLayout):
    """A board's ring in a window."""

    def __init__(self, whole: Box, board: BoardSpec, words: Translator) -> None:
        box = centred(
            whole.center,
            min(whole.w, _LARGEST[0]),
            whole.h if whole.h > whole.w else min(whole.h, _LARGEST[1]),
        )
        # Room that the window has to spare goes to the posters first.
        depth = 117.3 + (box.w - DESIGN[0]) / 4, min(117.3 + (box.h - DESIGN[1]) / 3, _DEEPEST)
        casinos = [isinstance(field.what, Casino) for field in board.track]
        labels = [_label_width(words, field.what) for field in board.track]
        super().__init__(box, casinos, depth, (44, 44), labels)
        self.whole = whole


def _label_width(words: Translator, what: Casino | FieldType) -> float:
    """A casino's name is kept on one line. Another field's may be broken."""
    style = line.Style(DEFAULT_THEME.font_name("body", isinstance(what, Casino)), ceil(Type.LABEL))
    parts = [term(what, words)] if isinstance(what, Casino) else re.split("[- \u00ad]", label(words, what))
    return max(line.width(part, style) + 7 * (len(parts) > 1) for part in parts) + 4
