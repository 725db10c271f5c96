"""A picture with a text beside it: a field's story, or an event card."""

from collections.abc import Callable

from game.ui.art.inks import RED
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas


def postcard_of(box: Box) -> Box:
    return Box(box.x + 22, box.y + 146, box.w - 44, 166)


def draw_postcard(
    canvas: Canvas, box: Box, picture: Callable[[Canvas, Box], object], text: str, small_print: str
) -> None:
    theme, cut = canvas.theme, Cutter(inset(box, 7))
    canvas.panel(box, theme.text, theme.accent_dark, 3)
    picture(canvas, cut.left(cut.rest.h * 0.97, 12))
    cut.right(5)
    if small_print:
        canvas.text(
            small_print,
            cut.bottom(min(62, canvas.measure(small_print, cut.rest.w, 13)[1] + 6), 1),
            13,
            RED.dark,
            CENTRE,
        )
        canvas.rule(inset(cut.bottom(1, 3), 30, 0), theme.accent_dark)
    canvas.text(text, cut.rest, 21, theme.ink, CENTRE)


def reading_time(text: str) -> float:
    return min(7.0, 1.4 + len(text) / 22)
