"""The bubble in which a guest speaks."""

from typing import Any

from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Point, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.table.scene import TableScene

_TAIL = 7  # half of its width at the bubble


def draw_speech(frame: Frame, table: TableScene[Any], seat: int, box: Box, mouth: Point) -> None:
    """If this seat is speaking. The bubble takes no click, and `box` must hold no sum."""
    spoken = table.speech.spoken
    if spoken and spoken.seat == seat and table.app.settings.guests_speak:
        frame.texts_drawn[:] = [text for text in frame.texts_drawn if not box.collidepoint(text.box.center)]
        draw_bubble(frame, spoken.text(table.words), box, mouth)


def draw_bubble(canvas: Canvas, text: str, box: Box, mouth: Point) -> None:
    """Its tail leaves the bottom edge, and ends at `mouth`."""
    theme, root = canvas.theme, max(box.x + 11 + _TAIL, mouth[0] + 14)
    left, right, edge = root - _TAIL, root + _TAIL, box.bottom - 1.5
    canvas.panel(box.move(0, 2).inflate(3, 2), (*theme.shadow, 110), radius=Corner.DIALOG)
    canvas.panel(box, theme.text, theme.ink, Corner.DIALOG, 1.5)
    draw_polygon(canvas, [(left - 2, edge), (right + 2, edge), (mouth[0] - 2, mouth[1] + 2)], theme.ink)
    draw_polygon(canvas, [(left, edge - 1.5), (right, edge - 1.5), (mouth[0] + 1, mouth[1] - 1)], theme.text)
    canvas.text(text, inset(box, Gap.TIGHT, 2), Type.SMALL, theme.ink, CENTRE)
