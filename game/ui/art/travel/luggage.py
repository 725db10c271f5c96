"""Luggage: the room with its shelves, a trunk with its ticket, and the suitcase that stickers go on."""

from functools import partial
from math import ceil

from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_porter
from game.ui.art.inks import GREEN, YELLOW
from game.ui.art.shapes import draw_glow, draw_rays
from game.ui.core.boxes import Box, Cutter, centred, grid, inset, rows
from game.ui.core.canvas import Canvas
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Corner, Gap

SHELVES, PLANK = 2, 14


def draw_luggage_room(canvas: Canvas, rack: Box) -> None:
    """The shelves share the height of `rack`, each with its plank at the bottom."""
    canvas.cached("luggage room", canvas.whole, partial(_paint_room, rack), opaque=True)


def _paint_room(rack: Box, canvas: Canvas) -> None:
    theme, whole = canvas.theme, canvas.whole
    canvas.rule(whole, theme.ground)
    canvas.panel(whole, (GREEN.darkest, mix(GREEN.darkest, GREEN.dark, 0.45)), radius=1)
    draw_rays(canvas, whole, whole.midtop, GREEN.main, 0.1, 44)
    draw_glow(canvas, inset(whole, 60, 0), GREEN.main, 0.3)
    floor = Box(0, rack.bottom, whole.w, whole.bottom - rack.bottom)
    canvas.rule(floor, mix(GREEN.darkest, theme.ground, 0.6))
    for shelf in rows(rack, SHELVES):
        plank = Box(0, shelf.bottom - PLANK, whole.w, PLANK)
        canvas.panel(plank.move(0, 8), (*theme.shadow, 70), radius=1)
        canvas.rule(plank, theme.rim)
        canvas.rule(Cutter(plank).top(3), theme.accent_dark)


def draw_trunk(canvas: Canvas, box: Box) -> None:
    draw_art(canvas, "luggage/trunk", box, crop=(0, 4, 280, 192))


def draw_attendant(canvas: Canvas, place: Box) -> None:
    draw_porter(canvas, inset(place, (place.w - 200) / 2, 0))


def draw_luggage_ticket(canvas: Canvas, box: Box) -> tuple[Box, Box]:
    """Draw a blank ticket, and return the room above its perforation and that on its stub."""
    theme, cut = canvas.theme, Cutter(inset(box, Gap.SMALL, Gap.CLOSE))
    canvas.panel(box.move(1, 3), (*theme.shadow, 90), None, Corner.TAG, cut=True)
    canvas.panel(box, theme.text, None, Corner.TAG, cut=True)
    stub = cut.bottom(38, Gap.TIGHT)
    for x in range(0, int(box.w - Gap.MEDIUM), 8):
        canvas.rule(Box(box.x + Gap.SMALL + x, stub.y, 3, 1), theme.accent_dark)
    return cut.rest, stub.move(0, 3)


def draw_suitcase(canvas: Canvas, box: Box, stickers: int) -> tuple[list[Box], float]:
    """Draw it bare, and return places for so many stickers, and the scale at which they fit."""
    theme = canvas.theme
    canvas.panel(centred(box.midtop, 150, 30).move(0, 10), None, theme.accent_dark, Corner.DIALOG, 6)
    case = Box(box.x, box.y + 14, box.w, box.h - 14)
    canvas.panel(case, (YELLOW.dark, theme.rim), theme.ink, 22, 2)
    canvas.panel(inset(case, Gap.SMALL), None, theme.accent_dark, 15, 1.5)
    for share in (0.2, 0.8):
        canvas.rule(centred((case.x + case.w * share, case.centery), 34, case.h), YELLOW.darkest)
    lines = ceil((stickers / 1.9) ** 0.5)
    cells = grid(inset(case, Gap.WIDE, Gap.LARGE), ceil(stickers / lines), lines)
    return cells, round(min(2.2, cells[0].w / 118, cells[0].h / 112), 2)
