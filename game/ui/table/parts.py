"""Small parts of every table: the strip's ground, a purse, the status, and a guest's speech bubble."""

from functools import partial
from typing import Any

from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.buttons import Button
from game.ui.table.scene import TableScene
from game.views.sums import sums_of
from game.views.table import Note


def menu_button(table: TableScene[Any]) -> Button:
    return Button("menu", "", table.escape, "menu", tip=table.words("table.menu"), steady=True)


def draw_strip_ground(canvas: Canvas) -> None:
    canvas.rule(Box(0, 0, canvas.whole.w, Height.STRIP), canvas.theme.ground)
    canvas.rule(Box(0, Height.STRIP - 1.4, canvas.whole.w, 1.4), canvas.theme.accent_dark)


def draw_strip_cell(canvas: Canvas, cell: Box, is_active: bool, is_lit: bool) -> None:
    """Whoever is active is on paper."""
    theme, (x, y) = canvas.theme, cell.midbottom
    if is_active:
        canvas.rule(cell, theme.highlight if is_lit else theme.text)
        draw_polygon(canvas, [(x - 12, y - 1), (x + 12, y - 1), (x, y + 11)], theme.text)
    elif is_lit:
        canvas.rule(cell.move_to(h=cell.h - 1.4), theme.field)
    elif cell.x:
        canvas.rule(centred(cell.midleft, 1.4, 37), theme.field)


def draw_cash(
    canvas: Canvas,
    table: TableScene[Any],
    seat: int,
    box: Box,
    on_paper: bool,
    size: float,
    currency: bool = True,
) -> Box:
    """The currency is small, and gives way to a long figure. At a headline's size the figure is set right."""
    theme, cut, is_counting = canvas.theme, Cutter(box), bool(table.playback.in_flight.get(seat))
    exact, *shorter = sums_of(table.words, table.playback.cash(seat))
    is_large = size > Type.LEAD
    room = box.w / (1.6 if is_large else 1)
    said = next(
        (one for one in (exact, *shorter) if canvas.least_width(one.figure + one.after) <= room), shorter[-1]
    )
    figure, width = said.figure + said.after, canvas.least_width(said.before, bold=False)
    if (
        currency
        and said.before
        and width + Gap.CLOSE + canvas.least_width(figure) * (1.7 if is_large else 1.3) <= box.w
    ):
        canvas.text(
            said.before,
            cut.left(width + 1, Gap.TIGHT).move(0, 2),
            Type.LABEL / canvas.pictures.text_scale,
            theme.ink_muted if on_paper else theme.muted,
        )
    ink = theme.ink if on_paper else theme.accent_light if is_counting else theme.text
    return canvas.text(
        figure,
        cut.rest,
        size,
        ink,
        RIGHT * is_large,
        bold=True,
        role="headline" if is_large else "body",
        keep=not is_counting,
    )


def draw_status(frame: Frame, table: TableScene[Any], status: Note, room: Box, align: float) -> None:
    theme, box = frame.theme, room.move_to(w=min(room.w, frame.least_width(status.title) + Gap.LARGE))
    box.x += (room.w - box.w) * align
    frame.explain("status", box, partial(Tip, *status))
    frame.panel(box, theme.ground, theme.accent_dark, Corner.TAG, cut=True)
    ink = theme.accent_light if table.controller.is_kept else theme.warning
    frame.label(status.title, inset(box, Gap.CLOSE, 0), Type.LABEL, ink, CENTRE)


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
    canvas.text(text, inset(box, Gap.TIGHT, 2), Type.LEAD, theme.ink, CENTRE)
