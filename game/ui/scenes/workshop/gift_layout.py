"""Where the pieces of a board's poster lie, in a wide window and in an upright one."""

from typing import NamedTuple

from game.ui.core.boxes import Box, Point, centred
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Height

_TAG = 587, 167
_PARCEL = 227, 255
_POSTCARD = 151, 141
_LEADS, _OTHERS = (168, 280), (144, 210)  # the room of one person on the ribbon, and their width
_WIDEST_CAST = 1200


class GiftLayout(NamedTuple):
    title: Box
    horizon: float
    zoom: float  # of the sun and the people
    parcel: Box
    tag: Box
    postcards: tuple[Box, ...]
    play: Box
    look: Box


class Stand(NamedTuple):
    """One person's place on the ribbon."""

    x: float
    room: float
    width: float
    is_lead: bool


def _sized(centre: Point, size: tuple[int, int], zoom: float = 1) -> Box:
    return centred(centre, size[0] * zoom, size[1] * zoom)


def gift_layout(canvas: Canvas, has_cast: bool, has_postcards: bool) -> GiftLayout:
    """Without a cast, the parcel stands before the sun, and a postcard takes its place."""
    layout = _upright(canvas.whole, has_postcards) if canvas.whole.h > 1.4 * canvas.whole.w else _wide(canvas)
    if has_cast:
        return layout
    parcel = _sized((canvas.whole.centerx, layout.horizon - 130 * layout.zoom), _PARCEL, 1.15 * layout.zoom)
    first = _sized(layout.parcel.center, _POSTCARD, 1.4 * layout.zoom)
    return layout._replace(parcel=parcel, postcards=(first, *layout.postcards[1:]))


def _wide(canvas: Canvas) -> GiftLayout:
    spot = canvas.spot
    title = centred(spot((640, 56)), 1040, 90)
    return GiftLayout(
        title.move(0, -title.y * 0.4 + 4),
        spot((0, 412))[1],
        1,
        _sized(spot((164, 577)), _PARCEL),
        _sized(spot((629, 543)), _TAG),
        tuple(_sized(spot(centre), _POSTCARD) for centre in ((1181, 487), (1180, 633), (1027, 551))),
        centred(spot((640, 672)), 240, Height.GOLD_BUTTON),
        centred(spot((874, 672)), 184, Height.TARGET),
    )


def _upright(whole: Box, has_postcards: bool) -> GiftLayout:
    x, height = whole.centerx, whole.h
    row = height * 0.755
    cards = ((x + 410, row - 125), (x + 400, row + 130), (x + 135, row))
    return GiftLayout(
        centred((x, height * 0.11), 1180, 140),
        height * 0.42,
        1.7,
        _sized((x - 330 * has_postcards, row), _PARCEL, 1.7),
        _sized((x, height * 0.535), _TAG, 1.9),
        tuple(_sized(centre, _POSTCARD, 1.7) for centre in cards),
        centred((x, height * 0.91), 480, 1.5 * Height.GOLD_BUTTON),
        centred((x, height * 0.91 + 110), 320, Height.GOLD_BUTTON),
    )


def stands(count: int, middle: float, zoom: float) -> list[Stand]:
    """From left to right. The one or two in the middle are larger, and a crowd closes up."""
    leads = [abs(place - (count - 1) / 2) < 1 for place in range(count)]
    sizes = [_LEADS if is_lead else _OTHERS for is_lead in leads]
    total = sum(room for room, _ in sizes)
    squeeze = min(zoom, _WIDEST_CAST / max(1, total))
    found, left = [], middle - total * squeeze / 2
    for is_lead, (room, width) in zip(leads, sizes, strict=True):
        found.append(Stand(left + room * squeeze / 2, room * squeeze, width * squeeze, is_lead))
        left += room * squeeze
    return found
