"""A picture with a text: a field's story, or an event card."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.formats.pictures.addresses import is_address
from game.ui.art.own_pictures import proportions
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.theme import Corner, Gap, Type

LONG = 120  # characters; more than is read at a glance

_MARGIN, _GAP = 14, 16
_TITLE = 52
_TALLEST, _WIDEST = 0.6, 2.4  # a photo's width over its height, beyond which it is cropped
_LEAST_PICTURE = 200  # the side of a square as large


class Postcard(NamedTuple):
    picture: Callable[[Canvas, Box], object]
    photo: float | None  # the proportions of a board's own picture; a built-in one is square
    text: str
    small_print: str
    title: str = ""


class Parts(NamedTuple):
    paper: Box
    picture: Box
    words: Box


def photo_shape(picture: str | None) -> float | None:
    return min(_WIDEST, max(_TALLEST, proportions(picture))) if picture and is_address(picture) else None


def reading_time(text: str) -> float:
    return 1.4 + len(text) / (22 if len(text) <= LONG else 16)


def parts_in(canvas: Canvas, box: Box, card: Postcard) -> Parts:
    """Lay a postcard out with as large a picture as its words leave room for."""
    best = max(_arrangements(canvas, card, box), key=lambda one: _area(one.picture), default=None)
    return (
        best
        if best and _area(best.picture) >= _LEAST_PICTURE**2
        else _side_by_side(card, box, _LEAST_PICTURE)
    )


def _area(box: Box) -> float:
    return box.w * box.h


def _arrangements(canvas: Canvas, card: Postcard, room: Box) -> Iterator[Parts]:
    """Yield the layouts in which the words have their full size."""
    inner, shape = inset(room, _MARGIN), card.photo or 1
    for width in range(int(min(inner.h * shape, inner.w * 0.6)), 100, -30):
        parts = _side_by_side(card, room, width)
        if _words_height(canvas, card, parts.words.w) <= parts.words.h:
            yield parts
            break
    words = _words_height(canvas, card, inner.w)
    if (height := min(inner.h - words - 4, inner.w / shape)) > 0:
        cut = Cutter(inner)
        yield Parts(room, centred(cut.top(height, Gap.TIGHT).center, height * shape, height), cut.rest)


def _side_by_side(card: Postcard, room: Box, width: float) -> Parts:
    cut = Cutter(inset(room, _MARGIN))
    column = cut.left(width, _GAP + 4)
    cut.right(_GAP - 4)
    return Parts(room, centred(column.center, width, min(column.h, width / (card.photo or 1))), cut.rest)


def _text_size(text: str) -> float:
    return Type.HEADLINE if len(text) <= LONG else Type.LEAD if len(text) <= 3 * LONG else Type.LABEL


def _small_print_height(canvas: Canvas, card: Postcard, width: float) -> float:
    return min(130, canvas.measure(card.small_print, width, Type.LABEL)[1] + 14) if card.small_print else 0


def _words_height(canvas: Canvas, card: Postcard, width: float) -> float:
    text = canvas.measure(card.text, width, _text_size(card.text))[1] + 2 if card.text else 0
    return _TITLE * bool(card.title) + text + _small_print_height(canvas, card, width)


def draw_postcard(canvas: Canvas, parts: Parts, card: Postcard) -> None:
    theme, cut, text = canvas.theme, Cutter(parts.words), card.text
    canvas.panel(parts.paper, theme.text, theme.accent_dark, Corner.PAPER)
    card.picture(canvas, parts.picture)
    if card.small_print:
        foot = Cutter(cut.bottom(_small_print_height(canvas, card, cut.rest.w)))
        foot.top(3)
        canvas.rule(inset(foot.top(1), Gap.MARGIN, 0), theme.accent_dark)
        canvas.label(card.small_print, foot.rest, Type.LABEL, theme.field, CENTRE, bold=False)
    if card.title:
        canvas.label(
            card.title,
            cut.top(_TITLE) if text else cut.rest,
            Type.HEADLINE,
            theme.ink,
            CENTRE,
            role="headline",
        )
    if not canvas.fits(text, cut.rest, _text_size(text)):
        text = " ".join(text.split())  # it has more lines than any card
    if text:
        align = LEFT if len(text) > 3 * LONG else CENTRE
        canvas.label(text, cut.rest, _text_size(text), theme.ink, align, bold=False)
