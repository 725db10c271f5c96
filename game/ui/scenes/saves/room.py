"""The luggage room: shelves with a trunk for each saved game."""

from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_porter
from game.ui.art.inks import GREEN
from game.ui.art.shapes import draw_glow, draw_rays
from game.ui.core.boxes import Box, Cutter, columns, inset, rows
from game.ui.core.canvas import Canvas
from game.ui.core.paint.colours import mix

ACROSS = 3

_LEAST_SHELF, _PLANK = 280, 14
_TRUNK = 310


class Room:
    def __init__(self, canvas: Canvas) -> None:
        cut = Cutter(inset(canvas.content, 28, 14))
        self.head, self.foot = cut.top(58, 4), cut.bottom(48, 14)
        self.rack = cut.rest
        self.shelves = rows(self.rack, int(self.rack.h // _LEAST_SHELF))

    def places(self) -> list[Box]:
        """Where the trunks stand, row by row."""
        height = min(_TRUNK, self.shelves[0].h - _PLANK - 8)
        lines = (Box(one.x + 16, one.bottom - _PLANK - height, one.w - 36, height) for one in self.shelves)
        return [place for line in lines for place in columns(line, ACROSS, 14)]

    def paint(self, canvas: Canvas) -> None:
        theme, whole = canvas.theme, canvas.whole
        canvas.rule(whole, theme.ground)
        canvas.panel(whole, (GREEN.darkest, mix(GREEN.darkest, GREEN.dark, 0.45)), radius=1)
        draw_rays(canvas, whole, whole.midtop, GREEN.main, 0.1, 44)
        draw_glow(canvas, inset(whole, 60, 0), GREEN.main, 0.3)
        floor = Box(0, self.rack.bottom, whole.w, whole.bottom - self.rack.bottom)
        canvas.rule(floor, mix(GREEN.darkest, theme.ground, 0.6))
        for shelf in self.shelves:
            plank = Box(0, shelf.bottom - _PLANK, whole.w, _PLANK)
            canvas.panel(plank.move(0, 8), (*theme.shadow, 70), radius=1)
            canvas.rule(plank, theme.rim)
            canvas.rule(Cutter(plank).top(3), theme.accent_dark)


def draw_trunk(canvas: Canvas, box: Box) -> None:
    draw_art(canvas, "luggage/trunk", box, crop=(0, 4, 280, 192))


def draw_attendant(canvas: Canvas, place: Box) -> None:
    draw_porter(canvas, inset(place, (place.w - 200) / 2, 0))
