"""Where the seats' cards stand."""

from collections.abc import Iterator
from math import ceil

from game.ui.art.furnishings import CHAIR
from game.ui.core.boxes import Box, centred
from game.ui.core.frame import Frame
from game.ui.core.theme import Gap
from game.ui.kit.lists import Scroll
from game.ui.kit.seat_card import SMALL_CARD, TRUNK

ACROSS = 6
_LEAST_ZOOM, _MOST_ZOOM = 0.8, 2.7  # of a chair
_ELBOW_ROOM = 1.2


def seat_places(
    frame: Frame, scroll: Scroll, floor: Box, seats: int, below: float = 0
) -> Iterator[tuple[int, Box]]:
    """Yield the seats in view with their places, which include the room `below` each card."""
    across, width, height = _arranged(floor, seats, below)
    pitch = height + Gap.CLOSE
    lines = min(ceil(seats / across), (floor.h + 0.1) // pitch)
    room = centred(floor.center, min(floor.w, across * _ELBOW_ROOM * width), lines * pitch)
    for seat, _, cell in scroll.cells(frame, room, range(seats), pitch, across=across):
        yield seat, centred(cell.center, width, height)


def _arranged(floor: Box, seats: int, below: float) -> tuple[int, float, float]:
    """Return the cards in a row, and their size: the largest chairs that fit, or else small cards."""

    def zoom(across: int) -> float:
        height = floor.h / ceil(seats / across) - Gap.CLOSE - TRUNK - below
        return min(_MOST_ZOOM, (floor.w / across - Gap.MEDIUM) / CHAIR[0], height / CHAIR[1])

    across = max(range(min(seats, ACROSS), 0, -1), key=zoom)
    if zoom(across) < _LEAST_ZOOM:
        return min(seats, ACROSS), floor.w / ACROSS - Gap.SMALL, SMALL_CARD + below
    return across, CHAIR[0] * max(1, zoom(across)), CHAIR[1] * zoom(across) + TRUNK + below
