"""A topic's pictures: small scenes side by side, each with props on a table and a caption."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.art.drawings import draw_art
from game.ui.art.inks import RED, Inks
from game.ui.art.shapes import draw_oval, draw_rays
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.theme import Corner, Gap, Type

Paint = Callable[[Canvas, Box], object]

_TABLE, _CAPTION = 36, 48
_GAP, _MARGIN = 6, 10
_LEAST_SPAN = 250
_LARGEST = 1.45


class Prop(NamedTuple):
    """`paint` gets a box of these proportions, as large as the scene has room for."""

    width: float
    height: float
    paint: Paint
    behind: bool = False  # the table, as a guest is
    tag: str = ""


class Figure(NamedTuple):
    caption: str
    props: Sequence[Prop]
    backdrop: Paint

    @property
    def span(self) -> float:
        return sum(prop.width + _GAP for prop in self.props) - _GAP


def sunrise(inks: Inks) -> Paint:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.panel(box, (inks.main, inks.light), radius=1)
        draw_rays(canvas, box, box.midbottom, inks.palest, 0.24, 24)

    return paint


def _view(drawing: str, centre: float, height: float, canvas: Canvas, box: Box) -> None:
    """The top of a drawing, down to `height`, or less of it if the box is too wide for that."""
    width = min(2 * centre, height * box.w / box.h)
    shown = width * box.h / box.w
    draw_art(canvas, drawing, box, crop=(centre - width / 2, height - shown, width, shown))


BAY = partial(_view, "stage/bay", 702, 400)
SALEROOM = partial(_view, "auction/room", 702, 440)
QUAY = partial(_view, "quay/quay", 900, 400)


def draw_figures(canvas: Canvas, box: Box, figures: Sequence[Figure]) -> None:
    spans = [max(_LEAST_SPAN, figure.span) for figure in figures]
    row, room = Cutter(box), box.w - 16 * (len(figures) - 1)
    for figure, span in zip(figures, spans, strict=True):
        cut = Cutter(row.left(room * span / sum(spans), Gap.LARGE))
        canvas.text(
            figure.caption,
            cut.bottom(_CAPTION - 5, Gap.TIGHT),
            Type.BODY,
            RED.darkest,
            CENTRE,
            bold=True,
            drop=0,
        )
        canvas.panel(cut.rest, None, RED.darkest, 1, 1.4)
        _draw_scene(canvas, inset(cut.rest, Gap.TIGHT), figure)


def _draw_scene(canvas: Canvas, box: Box, figure: Figure) -> None:
    theme, cut = canvas.theme, Cutter(box)
    table = cut.bottom(_TABLE)
    figure.backdrop(canvas, cut.rest)
    canvas.panel(table, (theme.cloth_light, theme.cloth_dark), radius=1)
    canvas.rule(table.move_to(h=3), theme.accent_dark)
    tallest = max(prop.height for prop in figure.props)
    scale = min(_LARGEST, (box.w - 2 * _MARGIN) / figure.span, (cut.rest.h - 2) / tallest)
    row = Cutter(centred(box.center, figure.span * scale, box.h))
    for prop in figure.props:
        place = row.left(prop.width * scale, _GAP * scale).move_to(h=prop.height * scale)
        place.bottom = table.y + (0 if prop.behind else Gap.MEDIUM if prop.tag else Gap.WIDE)
        if not prop.behind:
            draw_oval(canvas, centred(place.midbottom, place.w * 1.06, 11), theme.ink, 0.4)
        prop.paint(canvas, place)
        if prop.tag:
            _draw_tag(canvas, prop.tag, centred((place.centerx, table.bottom - Gap.MEDIUM), place.w, 19))


def _draw_tag(canvas: Canvas, text: str, room: Box) -> None:
    tag = centred(room.center, canvas.width_of(text, Type.NOTE, bold=True) + 12, room.h)
    canvas.panel(tag, canvas.theme.ink, radius=Corner.PAPER, cut=True)
    canvas.text(text, tag, Type.NOTE, canvas.theme.accent_light, CENTRE, bold=True)
