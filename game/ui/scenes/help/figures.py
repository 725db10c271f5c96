"""A topic's picture: a row of the game's own props, each group with a caption."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.ui.art.chips import chip_stack
from game.ui.art.dice.faces import die_face
from game.ui.art.guests import token
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.widgets.ornament import well

HEIGHT = 208
ROOM = 564  # what a row's props may take, leaving air between its groups
_GAP = 6
_WIDEST_GAP = 34


class Prop(NamedTuple):
    width: float
    paint: Callable[[Canvas, Box], object]


class Figure(NamedTuple):
    props: Sequence[Prop]
    caption: str = ""
    least: float = 0  # the width that its caption needs

    @property
    def span(self) -> float:
        return sum(prop.width + _GAP for prop in self.props) - _GAP

    @property
    def width(self) -> float:
        return max(self.span, self.least)


def picture(width: float, height: float, render: Callable[[int], pygame.Surface]) -> Prop:
    return Prop(width, lambda canvas, box: canvas.image(render(canvas.px(height)), box.center))


def emblem(name: str, size: float = 64) -> Prop:
    return Prop(size, lambda canvas, box: canvas.icon(name, box.center, size))


def piece(guest: int, height: float = 84) -> Prop:
    return picture(height / 1.1, height, lambda pixels: token(guest, pixels))


def die(face: str, size: float = 62) -> Prop:
    return picture(size, size, lambda pixels: die_face(face, pixels))


def stack(colour: RGB, count: int, width: float = 58) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        chips = chip_stack(colour, count, canvas.px(width))
        canvas.stand(chips, (box.centerx, box.centery + 46))

    return Prop(width, paint)


ARROW = Figure([emblem("right", 22)])


def draw_figures(canvas: Canvas, box: Box, figures: Sequence[Figure]) -> None:
    well(canvas, box)
    cut = Cutter(inset(box, 12, 10))
    captions = cut.bottom(40) if any(one.caption for one in figures) else Box()
    taken, gaps = sum(one.width for one in figures), len(figures) - 1
    gap = min(_WIDEST_GAP, max(_GAP, (cut.rest.w - taken) / (gaps + 2)))
    row = Cutter(centred(cut.rest.center, taken + gap * gaps, cut.rest.h))
    for figure in figures:
        place = row.left(figure.width, gap)
        props = Cutter(centred(place.center, figure.span, place.h))
        for prop in figure.props:
            prop.paint(canvas, props.left(prop.width, _GAP))
        if figure.caption:
            below = Box(place.x, captions.y, place.w, captions.h)
            canvas.text(figure.caption, below, 15, canvas.theme.accent_light, CENTRE, bold=True, drop=0)
