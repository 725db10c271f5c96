"""A picture with a text: a field's story, or an event card."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.formats.pictures.addresses import is_address
from game.ui.art.own_pictures import proportions
from game.ui.core.boxes import Box, Cutter, centred, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.theme import Corner, Gap, Type

LONG = 120  # characters; more than is read at a glance

_MARGIN, _GAP = 8, 10
_TITLE = 28
_SMALL_PRINT = 13
_TALLEST, _WIDEST = 0.6, 2.4  # a photo's width over its height, beyond which it is cropped
_LEAST_PICTURE = 180  # the side of a square as large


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


def small_parts(box: Box, card: Postcard) -> Parts:
    """Lay a postcard out between a question and its answers."""
    paper = Box(box.x + 22, box.y + 146, box.w - 44, 166)
    cut = Cutter(inset(paper, Gap.CLOSE))
    shape = card.photo * 0.8 if card.photo else 0.97  # a field's name takes a strip of the height
    picture = cut.left(min(250, cut.rest.h * max(0.8, shape)), Gap.MEDIUM)
    cut.right(5)
    return Parts(paper, picture, cut.rest)


def draw_small(canvas: Canvas, parts: Parts, card: Postcard) -> None:
    """A long text has only its beginning."""
    room = parts.words.h - _small_print_height(canvas, card, parts.words.w)
    text = canvas.shortened(card.text, parts.words.move_to(h=room), Type.SMALL, bold=False)
    draw_postcard(canvas, parts, card._replace(text=text))


def large_parts(canvas: Canvas, box: Box, card: Postcard) -> Parts:
    """Lay a postcard out below the headline if that is room enough, or else over it, or else over the guests
    too.
    """
    below, whole = (
        Box(box.x + Gap.CLOSE, box.y + 94, box.w - Gap.MEDIUM, 226),
        Box(box.x + Gap.CLOSE, box.y + Gap.SMALL, box.w - Gap.MEDIUM, 312),
    )
    wide = whole.inflate(436, 0)
    for room in (whole, wide) if card.photo else (below, whole, wide):
        best = max(_arrangements(canvas, card, room), key=lambda one: _area(one.picture), default=None)
        if best and _area(best.picture) >= _LEAST_PICTURE**2:
            return best
    return _side_by_side(card, wide, _LEAST_PICTURE)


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
    return 21 if len(text) <= LONG else 18 if len(text) <= 3 * LONG else 16


def _small_print_height(canvas: Canvas, card: Postcard, width: float) -> float:
    return min(70, canvas.measure(card.small_print, width, _SMALL_PRINT)[1] + 10) if card.small_print else 0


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
        canvas.text(card.small_print, foot.rest, _SMALL_PRINT, theme.field, CENTRE)
    if card.title:
        canvas.text(
            card.title, cut.top(_TITLE) if text else cut.rest, Type.ACTION, theme.ink, CENTRE, role="headline"
        )
    if not canvas.fits(text, cut.rest, _text_size(text)):
        text = " ".join(text.split())  # it has more lines than any card
    if text:
        canvas.text(text, cut.rest, _text_size(text), theme.ink, LEFT if len(text) > 3 * LONG else CENTRE)
