"""Small parts of every table: its tools, "Why?", and the bubble in which a guest speaks."""

from functools import partial
from typing import Any

from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, Point, centred, columns, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.buttons import Button
from game.ui.table.scene import TableScene

WHY = (54, 22)  # its size


def why_after(frame: Frame, table: TableScene[Any], text: Box) -> None:
    draw_why(frame, table, (text.right + WHY[0] / 2 + Gap.SMALL, text.centery))


def draw_why(frame: Frame, table: TableScene[Any], centre: Point) -> None:
    if table.question:
        words, open_rule = table.words, partial(table.navigator.toggle_rules, table, table.question.topic)
        Button("why", words("rulebook.why"), open_rule, tip=words("rulebook.why_tip")).draw(
            frame, centred(centre, *WHY), Type.FINE
        )


def menu_button(table: TableScene[Any]) -> Button:
    return Button("menu", "", table.escape, "menu", tip=table.words("table.menu"), steady=True)


def draw_toolbar(frame: Frame, table: TableScene[Any], box: Box) -> None:
    words, cut = table.words, Cutter(box)
    rules = partial(table.navigator.toggle_rules, table)
    icons = [
        *table.controller.tools(table),
        Button("rules", "", rules, "book", tip=words("rulebook.open"), steady=True),
        menu_button(table),
    ]
    round_ones = cut.right((box.h + Gap.TIGHT) * len(icons) - 4, Gap.CLOSE)
    for button, cell in zip(table.tools(), columns(cut.rest, len(table.tools()), Gap.TIGHT), strict=True):
        button.draw(frame, cell, Type.NOTE)
    for button, cell in zip(icons, columns(round_ones, len(icons), Gap.TIGHT), strict=True):
        button.draw(frame, cell)


_TAIL = 7  # half of its width at the bubble


def draw_speech(frame: Frame, table: TableScene[Any], seat: int, box: Box, mouth: Point) -> None:
    """Draw the seat's speech bubble, if it is speaking.

    The bubble takes no click, and `box` must hold no sum.
    """
    spoken = table.speech.spoken
    if spoken and spoken.seat == seat and table.app.settings.guests_speak:
        frame.texts_drawn[:] = [text for text in frame.texts_drawn if not box.collidepoint(text.box.center)]
        draw_bubble(frame, spoken.text(table.words), box, mouth)


def draw_bubble(canvas: Canvas, text: str, box: Box, mouth: Point) -> None:
    """Draw a speech bubble. Its tail leaves the top or the bottom edge, and ends at `mouth`."""
    theme, root, way = canvas.theme, max(box.x + 11 + _TAIL, mouth[0] + 14), 1 if mouth[1] > box.y else -1
    left, right, edge = root - _TAIL, root + _TAIL, box.centery + way * (box.h / 2 - 1.5)
    canvas.panel(box.move(0, 2).inflate(3, 2), (*theme.shadow, 110), radius=Corner.DIALOG)
    canvas.panel(box, theme.text, theme.ink, Corner.DIALOG, 1.5)
    draw_polygon(canvas, [(left - 2, edge), (right + 2, edge), (mouth[0] - 2, mouth[1] + 2 * way)], theme.ink)
    draw_polygon(
        canvas,
        [(left, edge - 1.5 * way), (right, edge - 1.5 * way), (mouth[0] + 1, mouth[1] - way)],
        theme.text,
    )
    canvas.text(text, inset(box, Gap.TIGHT, 2), max(Type.SMALL, 1.2 * canvas.least), theme.ink, CENTRE)
