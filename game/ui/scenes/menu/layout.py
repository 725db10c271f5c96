"""Where the menu's parts stand: in one row, or in an upright window larger and in two."""

from typing import NamedTuple

from game.ui.art.travel.bay import is_upright, view_box
from game.ui.art.travel.terrace import COUNTER, LABEL, POSTER
from game.ui.core.boxes import Box, Cutter, centred
from game.ui.core.canvas import Canvas

_BAR = 160 / 3


class MenuLayout(NamedTuple):
    title: Box
    counter: Box
    posters: list[Box]
    labels: list[Box]
    bar: Box


def menu_layout(canvas: Canvas) -> MenuLayout:
    view, upright = view_box(canvas), is_upright(canvas)
    zoom = 1.6 if upright else 1
    bar = Cutter(canvas.whole).bottom(_BAR * zoom)
    top = bar.y - 253.3 * zoom - 50 * upright
    posters = [
        Box(view.x + 26.7 + 189.3 * zoom * n, top, POSTER[0] * zoom, POSTER[1] * zoom) for n in range(2)
    ]
    left = view.right - 20 - LABEL[0] * zoom
    labels = [Box(left, top + 81.3 * zoom * n, LABEL[0] * zoom, LABEL[1] * zoom) for n in range(3)]
    if upright:
        title = centred((view.centerx, view.y * 0.85), 1220, 210)
        counter = centred((view.centerx, top - 270), 2 * COUNTER[0], 2 * COUNTER[1])
    else:
        title = centred((view.centerx, view.y * 0.6 + 96), 800, 140)
        counter = centred((view.centerx, top + 159.3), *COUNTER)
    return MenuLayout(title, counter, posters, labels, bar)
