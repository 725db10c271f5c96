"""One field: a casino's poster with its owner's awning, or a moonlit plaque."""

from collections.abc import Callable
from functools import lru_cache

from game.formats.pictures import built_in_icons
from game.rules.royal.pieces import Casino, FieldType
from game.rules.royal.spec import BoardSpec
from game.text.royal.terms import label, numeral
from game.text.translator import Translator, term
from game.ui.art.drawings import draw_art
from game.ui.art.guests import AWNING, draw_awning, draw_seal
from game.ui.art.inks import MOONLIGHT, Inks, inks_of
from game.ui.art.pictures import draw_emblem, draw_picture
from game.ui.art.posters import Poster, draw_poster, draw_sideways, is_low, is_narrow, picture_for
from game.ui.art.shapes import draw_polygon, draw_rays
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Type


def inks_for(board: BoardSpec, casino: Casino) -> Inks:
    return inks_of(board.colours[casino.colour])


@lru_cache(maxsize=256)
def poster_of(words: Translator, board: BoardSpec, casino: Casino) -> Poster:
    picture = board.track[casino.field].picture or picture_for(casino.name, board.casinos.index(casino))
    return Poster(
        term(casino, words), picture, inks_for(board, casino), numeral(board, casino.colour), casino.game
    )


def draw_field(
    canvas: Canvas, words: Translator, board: BoardSpec, field: int, box: Box, opacity: float = 1.0
) -> None:
    what = board.track[field].what
    if isinstance(what, Casino):
        draw_poster(canvas, poster_of(words, board, what), box, opacity=opacity)
    else:
        draw_plaque(canvas, words, what, field, box, opacity)


def draw_plaque(
    canvas: Canvas, words: Translator, what: FieldType, field: int, box: Box, opacity: float = 1.0
) -> None:
    name, icon = label(words, what), what.icon or (what.does[0].icon if what.does else "rest")
    paint: Callable[[Canvas, str, str, Box], None] = _start if field == 0 and icon == "start" else _plaque
    if own := what.picture:
        paint, icon = _plaque if own in built_in_icons() else _pictured_plaque, own
    picture = canvas.kept((paint, name, icon), box, lambda on: paint(on, name, icon, box))
    canvas.put(picture, canvas.at(box.topleft), opacity)


def _start(canvas: Canvas, name: str, icon: str, box: Box) -> None:
    canvas.panel(box, canvas.theme.accent, radius=1.5)
    cut = Cutter(inset(box, 2.7))
    strip = cut.bottom(21 * max(1, box.h / 119)).move(0, 1.5)
    draw_art(canvas, "fields/start", cut.rest)
    canvas.text(name.upper(), strip, strip.h * 0.77, canvas.theme.ink, CENTRE, role="headline", spacing=0.12)


def _plaque(canvas: Canvas, name: str, icon: str, box: Box) -> None:
    theme, cut = canvas.theme, Cutter(inset(box, 3, 2))
    canvas.panel(box, (theme.field, mix(theme.field, theme.panel, 0.55)), radius=1.5)
    is_large = min(box.size) > 105
    if is_large:
        draw_rays(canvas, box, (box.centerx, box.y + box.h * 0.42), theme.muted, 0.08)
    canvas.panel(inset(box, 2.3), None, (*theme.muted, 90), 5, 0.7, cut=True)
    if box.w < 52:
        draw_emblem(canvas, icon, cut.top(box.w + 4).center, box.w - 10)
        draw_sideways(canvas, name, cut.rest, theme.pale)
    elif box.h < 76:
        size = min(33.0, box.h - 7)
        draw_emblem(canvas, icon, cut.left(size + 9, 1).center, size)
        canvas.text(name, cut.rest, Type.FINE, theme.pale)
    else:
        size = min(box.size) * 0.58 if is_large else min(47, box.w - 16)
        draw_emblem(canvas, icon, (box.centerx, box.y + box.h * 0.41), size)
        canvas.text(
            name,
            cut.bottom(max(31, box.h * 0.26)),
            min(box.size) / 7.8 if is_large else Type.FINE,
            theme.pale,
            CENTRE,
        )


def _pictured_plaque(canvas: Canvas, name: str, picture: str, box: Box) -> None:
    """Paint a special field's picture on a moonlit mount, so that it is not taken for a casino."""
    theme, cut = canvas.theme, Cutter(inset(box, 2.7))
    canvas.panel(box, theme.field, (*theme.muted, 90), 1.5, 0.7)
    if box.w < 52:
        draw_picture(canvas, picture, cut.top(box.w, 2), MOONLIGHT)
        draw_sideways(canvas, name, cut.rest, theme.pale)
    elif box.h < 76:
        draw_picture(canvas, picture, cut.left(min(40, box.h), 3), MOONLIGHT)
        canvas.text(name, inset(cut.rest, 0, -1), Type.FINE, theme.pale)
    else:
        strip = cut.bottom(max(31, box.h * 0.2)).move(0, 1)
        draw_picture(canvas, picture, cut.rest, MOONLIGHT)
        canvas.text(name, strip, max(12, min(box.size) / 9), theme.pale, CENTRE)


def draw_owner(canvas: Canvas, guest: int, poster: Box, runner: bool = False, unrolled: float = 1.0) -> None:
    if is_narrow(poster) or is_low(poster):
        top = Box(poster.topleft, (min(poster.w, 48, poster.h * 0.9 + 3), poster.h))
        draw_awning(canvas, guest, top, 12, unrolled)
        size, spot = 22.0, (top.x + 11, top.y + min(top.h - 11, 20))
    else:
        grown = max(0.8, min(poster.w / 115, poster.h / 119, 1.3))
        draw_awning(canvas, guest, poster.inflate(2.6, 2.6), AWNING * grown, unrolled)
        size, spot = 40 * grown, (poster.x + 18 * grown, poster.y + 18 * grown)
    if unrolled > 0.6:
        draw_seal(canvas, guest, spot, size, laurel=runner)


def draw_for_sale(canvas: Canvas, words: Translator, poster: Box, inks: Inks) -> None:
    said = words("table.for_sale")
    width = canvas.width_of(said, Type.FINE, bold=True) / canvas.pictures.text_scale + 16
    if not is_low(poster) and width + 10 < poster.w:
        tag = Box(poster.x + 2, poster.y + 2, width, 16)
        draw_polygon(
            canvas, [tag.topleft, (tag.right + 5, tag.y), tag.bottomright, tag.bottomleft], canvas.theme.text
        )
        canvas.text(said, inset(tag, 6, 0).move(1, -1), Type.FINE, inks.darkest, CENTRE, bold=True)


def draw_price(canvas: Canvas, words: Translator, price: int, poster: Box) -> None:
    """Draw the price in place of "for sale".

    It keeps to the picture, and a small one leaves the price to the tip.
    """
    room = min(46, poster.h * 0.9) if is_low(poster) else poster.w - 4
    for said in (words.money(price), words.short(price)):
        if (width := canvas.width_of(said, Type.FINE, bold=True) / canvas.pictures.text_scale + 10) <= room:
            tag = Box(poster.x + 2, poster.y + 2, width, 16)
            canvas.panel(tag, canvas.theme.text, radius=1)
            canvas.text(said, inset(tag, 3, 0), Type.FINE, canvas.theme.ink, CENTRE, bold=True)
            return
