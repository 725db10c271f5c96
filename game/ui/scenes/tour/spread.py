"""How the tour's full screens share out the window."""

from game.ui.core.boxes import Box, centred, columns, inset, rows
from game.ui.core.canvas import DESIGN, Canvas
from game.ui.core.theme import Gap

_TALLEST, _TALLEST_UPRIGHT = 860, 1900


def page_of(canvas: Canvas) -> Box:
    content = canvas.content
    height = min(content.h, _TALLEST_UPRIGHT if content.h > content.w else _TALLEST)
    return inset(centred(content.center, DESIGN[0], height), Gap.MARGIN, Gap.WIDE)


def halves(box: Box) -> list[Box]:
    """Side by side, or one above the other in an upright window."""
    return (rows if box.h > box.w else columns)(box, 2, Gap.MARGIN)
