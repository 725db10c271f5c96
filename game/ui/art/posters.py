"""A casino's poster: its landmark on paper, with its name, its set's numeral and its area's symbol."""

from typing import NamedTuple

import pygame

from game.rules.spelling import keyword
from game.ui.art.drawings import art, drawings_in
from game.ui.art.inks import Inks
from game.ui.art.pictures import draw_picture
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.core.paint.icons import tinted
from game.ui.core.theme import Type

# For a casino that has no drawing of its name.
_GENERAL = (
    "palace",
    "pier",
    "pavilion",
    "ballroom",
    "fairground",
    "terrace",
    "harbour",
    "lighthouse",
    "town_hall",
    "bridge",
    "park",
    "station",
    "high_street",
)
_NARROW, _LOW = 64, 76
_WIDE = 1.7  # width by height


class Poster(NamedTuple):
    name: str
    picture: str
    inks: Inks
    numeral: str
    symbol: str


def picture_for(name: str, number: int) -> str:
    """`number` counts the board's casinos, so that neighbours get different general posters."""
    for folder in ("posters", "general"):
        if keyword(name) in drawings_in(folder):
            return keyword(name)
    return _GENERAL[number % len(_GENERAL)]


def is_narrow(box: Box) -> bool:
    return box.w < _NARROW


def is_low(box: Box) -> bool:
    return box.h < _LOW and not is_narrow(box)


def draw_symbol(canvas: Canvas, symbol: str, centre: Point, size: float, colour: RGB) -> None:
    """An area's symbol: dice, cards or roulette."""
    pixels = canvas.px(size)
    picture = canvas.pictures.get(
        (symbol, pixels, colour), lambda: tinted(art(f"symbols/{symbol}", (pixels, pixels)), colour)
    )
    canvas.image(picture, centre)


def draw_sideways(canvas: Canvas, text: str, box: Box, colour: RGB) -> None:
    """A name that reads from top to bottom, where a field is too narrow for it."""
    lying, first = Box(0, 0, box.h, box.w), len(canvas.texts_drawn)
    picture = canvas.painted(lying, lambda on: on.text(text, lying, Type.FINE, colour, CENTRE, bold=True))
    canvas.texts_drawn[first:] = [one._replace(box=Box()) for one in canvas.texts_drawn[first:]]
    canvas.image(pygame.transform.rotate(picture, -90), box.center)


def draw_poster(canvas: Canvas, poster: Poster, box: Box, named: bool = True, opacity: float = 1.0) -> None:
    paint = _narrow if is_narrow(box) else _low if is_low(box) else _upright
    picture = canvas.kept((poster, named), box, lambda on: (paint if named else _bare)(on, poster, box))
    canvas.put(picture, canvas.at(box.topleft), opacity)


def _bare(canvas: Canvas, poster: Poster, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, radius=1.5)
    draw_picture(canvas, poster.picture, inset(box, 2.7), poster.inks)


def _upright(canvas: Canvas, poster: Poster, box: Box) -> None:
    grown, name = max(1.0, min(box.w / 115, box.h / 119)), poster.name.upper()
    canvas.panel(box, canvas.theme.text, radius=1.5)
    cut = Cutter(inset(box, 2.7 * grown))
    beside = cut.rest.w - cut.rest.h * 1.15 - 8
    if (
        box.w > _WIDE * box.h
        and not canvas.text_layout(name, beside, box.h * 0.45, 12.7 * grown, False, "sign").clipped
    ):
        _side_by_side(canvas, poster, cut, beside, grown)
        return
    width = canvas.width_of(name, Type.FINE, role="sign") / canvas.pictures.text_scale
    strip = cut.bottom(21 * grown if width < 1.2 * cut.rest.w else max(31, 21 * grown)).move(0, 1.5)
    draw_picture(canvas, poster.picture, cut.rest, poster.inks)
    canvas.text(name, strip, 12.7 * grown, poster.inks.darkest, CENTRE, role="sign", spacing=0.05)
    mark = Box(0, 0, (20 + 6 * len(poster.numeral)) * grown, 17 * grown)
    mark.bottomright = cut.rest.right + 1, cut.rest.bottom + 1
    corners = [(mark.x - 6 * grown, mark.bottom), mark.topleft, mark.topright, mark.bottomright]
    draw_polygon(canvas, corners, canvas.theme.text)
    _marks(canvas, poster, mark, grown)


def _side_by_side(canvas: Canvas, poster: Poster, cut: Cutter, width: float, grown: float) -> None:
    """The name stands beside the picture, as a wide strip of it would cut the landmark's top off."""
    label = Cutter(cut.right(width + 4, 4).move(-2, 0))
    draw_picture(canvas, poster.picture, cut.rest, poster.inks)
    label.top(20 * grown)  # for the awning
    mark = centred(label.bottom(30 * grown).center, (20 + 6 * len(poster.numeral)) * grown, 17 * grown)
    _marks(canvas, poster, mark, grown)
    canvas.text(poster.name.upper(), label.rest, 14 * grown, poster.inks.darkest, CENTRE, role="sign")


def _marks(canvas: Canvas, poster: Poster, box: Box, grown: float = 1.0) -> None:
    cut = Cutter(box)
    draw_symbol(
        canvas, poster.symbol, cut.right(15 * grown).move(-1, 0).center, 13 * grown, poster.inks.darkest
    )
    canvas.text(poster.numeral, cut.rest, 12 * grown, poster.inks.darkest, CENTRE, bold=True)


def _narrow(canvas: Canvas, poster: Poster, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, radius=1.5)
    cut = Cutter(inset(box, 2))
    draw_picture(canvas, poster.picture, cut.top(box.h * 0.33), poster.inks)
    _marks(canvas, poster, cut.top(16))
    draw_sideways(canvas, poster.name, cut.rest, poster.inks.darkest)


def _low(canvas: Canvas, poster: Poster, box: Box) -> None:
    canvas.panel(box, canvas.theme.text, radius=1.5)
    cut = Cutter(inset(box, 2, 1))
    draw_picture(canvas, poster.picture, inset(cut.left(min(46, box.h * 0.9), 1), 0, 1), poster.inks)
    if box.h >= 48:
        _marks(canvas, poster, centred(cut.bottom(16).center, 20 + 6 * len(poster.numeral), 16))
    else:
        side = cut.right(max(14, 5 * len(poster.numeral)))
        canvas.text(
            poster.numeral,
            centred((side.centerx, side.centery - 6), side.w, 14),
            Type.FINE,
            poster.inks.darkest,
            CENTRE,
            bold=True,
        )
        draw_symbol(canvas, poster.symbol, (side.centerx, side.centery + 7), 11, poster.inks.darkest)
    canvas.text(poster.name, cut.rest, Type.FINE, poster.inks.darkest, CENTRE, bold=True)
