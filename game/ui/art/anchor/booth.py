"""The banker in the booth, with the cup."""

from game.ui.art.anchor import quay
from game.ui.art.drawings import draw_art
from game.ui.art.guests import Mood, draw_awning, draw_bust, draw_computer_mark, drawing_of
from game.ui.art.shapes import draw_rays
from game.ui.core.boxes import Box, Point, inset
from game.ui.core.canvas import Canvas

_SILL = 303  # below the booth's top
_BUST = 248
_ARM = (140, 50, 140, 170)  # the part of its drawing that is not empty


def purse_of(booth: Box) -> Point:
    return booth.centerx + 40, booth.y + 358


def cup_of(booth: Box) -> Point:
    return booth.x + 265, booth.y + 172


def paint_booth(canvas: Canvas, booth: Box) -> None:
    wall, blue = Box(booth.x + 10.7, booth.y + 12, 200, _SILL - 6), quay.DELFT
    canvas.panel(wall.inflate(5, 0), blue.darkest, radius=1)
    canvas.panel(inset(wall, 2.7, 0), (quay.SAILCLOTH, quay.PEACH), radius=1)
    draw_rays(canvas, inset(wall, 2.7, 0), (wall.centerx, wall.y + 167), canvas.theme.text, 0.4, 24)
    plaque = _plaque(booth)
    canvas.panel(plaque, blue.darkest, canvas.theme.text, 1.3, 1.3)
    canvas.panel(inset(plaque, 6, 7), None, blue.light, 5, 0.8, cut=True)


def _plaque(booth: Box) -> Box:
    return Box(booth.x + 7.3, booth.y + _SILL + 7, 206.7, 96)


def draw_arm(canvas: Canvas, booth: Box, guest: int, shaken: Point = (0, 0)) -> None:
    scale = _BUST / 200
    x, y, width, height = (scale * part for part in _ARM)
    box = Box(booth.centerx - _BUST / 2 + x, booth.y + _SILL - _BUST * 1.1 + y, width, height)
    draw_art(canvas, drawing_of(guest, "arm"), box.move(shaken), crop=_ARM)


def draw_in_booth(canvas: Canvas, booth: Box, guest: int, mood: Mood, is_computer: bool) -> Box:
    """Returns the room on the plaque below the sill."""
    draw_awning(canvas, guest, booth, 34)
    draw_bust(canvas, guest, mood, (booth.centerx, booth.y + _SILL + 2), _BUST)
    if is_computer:
        draw_computer_mark(canvas, (booth.x + 30, booth.y + 52))
    canvas.panel(Box(booth.x, booth.y + _SILL, booth.w, 9.3), quay.RUST, radius=2)
    canvas.rule(Box(booth.x + 1, booth.y + _SILL, booth.w - 2, 2.3), quay.PEACH)
    return inset(_plaque(booth), 14, 10)
