"""The fields of the track, and the deeds that stand for casinos in a hand."""

import io
from functools import lru_cache

import pygame

from game.formats.pictures import picture_bytes
from game.rules.royal.pieces import Casino, FieldType
from game.rules.royal.spec import BoardSpec
from game.rules.royal.throws import Game
from game.text.royal.terms import label, numeral
from game.text.translator import Translator, term
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import (
    RGB,
    from_hex,
    ink_on,
    mix,
)

SYMBOLS = {Game.DICE: "dice", Game.CARDS: "spades", Game.ROULETTE: "roulette"}

_ROOMY = 62  # a tile with a side shorter than this is drawn as a strip


def area_colour(canvas: Canvas, game: Game) -> RGB:
    return canvas.theme.field


def colour_of(board: BoardSpec, casino: Casino) -> RGB:
    return from_hex(board.colours[casino.colour])


def is_strip(tile: Box) -> bool:
    return min(tile.size) < _ROOMY


def draw_tile(canvas: Canvas, words: Translator, board: BoardSpec, field: int, box: Box) -> None:
    if not is_strip(box) or box.w >= box.h:
        canvas.cached(
            ("tile", board, field, words.language), box, lambda on: _tile(on, words, board, field, box)
        )
        return
    lying = Box(0, 0, box.h, box.w)  # too narrow for words, so it is read from the side

    def turned() -> pygame.Surface:
        texts_drawn = len(canvas.texts_drawn)
        picture = canvas.painted(lying, lambda on: _tile(on, words, board, field, lying))
        canvas.texts_drawn[texts_drawn:] = [
            text._replace(box=Box()) for text in canvas.texts_drawn[texts_drawn:]
        ]
        return pygame.transform.rotate(picture, -90)

    canvas.image(canvas.pictures.get(("tile", board, field, words.language, lying.size), turned), box.center)


def _tile(canvas: Canvas, words: Translator, board: BoardSpec, field: int, box: Box) -> None:
    theme = canvas.theme
    what, game = board.track[field].what, board.track[field].game
    if isinstance(what, Casino):
        draw_deed(canvas, words, board, what, box)
        return
    ground, ink = area_colour(canvas, game), theme.text
    if what.does and all(effect.harmful for effect in what.does):
        ground = mix(ground, theme.shadow, 0.62)
    if field == 0:
        canvas.panel(
            box, (theme.accent_light, mix(theme.accent, theme.accent_dark, 0.35)), theme.accent_light, 6
        )
        ink = theme.ink
    else:
        canvas.panel(
            box, (mix(ground, theme.highlight, 0.07), mix(ground, theme.shadow, 0.35)), (*theme.accent, 90), 6
        )
    cut = Cutter(inset(box, 3, 2))
    if is_strip(box):
        picture, size = cut.left(20, 1), 20.0
    else:
        picture = cut.bottom(48)
        size = 38
    draw_field_icon(canvas, what, picture.center, size, theme.ink if field == 0 else canvas.theme.accent)
    canvas.text(label(words, what), cut.rest, 12 if is_strip(box) else 13, ink, CENTRE, bold=True)


def draw_deed(canvas: Canvas, words: Translator, board: BoardSpec, casino: Casino, box: Box) -> None:
    theme = canvas.theme
    colour, cut = colour_of(board, casino), Cutter(box)
    ink, mark = ink_on(colour), numeral(board, casino.colour)
    canvas.panel(box, (theme.text, theme.paper_dark), radius=6)
    if is_strip(box):
        band = cut.left(20)
        canvas.panel(band, colour, radius=6)
        canvas.text(mark, Box(band.x, band.centery - 16, band.w, 16), 12, ink, CENTRE, bold=True)
        canvas.icon(SYMBOLS[casino.game], (band.centerx, band.centery + 7), 12, ink)
        canvas.text(term(casino, words), inset(cut.rest, 2, 1), 12, theme.ink, CENTRE, bold=True)
        return
    grown = max(1.0, min(box.w, box.h) / 86)
    band = cut.top(19 * grown)
    canvas.panel(band, colour, radius=6)
    canvas.rule(Box(band.x, band.bottom - 6, band.w, 6), colour)
    canvas.text(mark, Box(band.x + 6, band.y, 28 * grown, band.h), 13 * grown, ink, bold=True)
    canvas.icon(SYMBOLS[casino.game], (band.right - 13 * grown, band.centery), 15 * grown, ink)
    canvas.text(
        term(casino, words), inset(cut.top(32 * grown), 3, 0), 13 * grown, theme.ink, CENTRE, bold=True
    )
    canvas.icon(
        "casino",
        cut.rest.move(0, 2).center,
        min(cut.rest.h - 10, 90),
        mix(theme.paper_dark, theme.accent_dark, 0.45),
    )


def draw_small_deed(canvas: Canvas, board: BoardSpec, casinos: list[Casino], box: Box) -> None:
    """One casino, or a pile of them that share a colour."""
    colour = colour_of(board, casinos[0])
    ink = ink_on(colour)
    canvas.panel(box, colour, (*canvas.theme.highlight, 110), 4)
    top, bottom = Box(box.x, box.y + 1, box.w, 15), centred((box.centerx, box.bottom - 9), box.w, 15)
    canvas.text(numeral(board, casinos[0].colour), top, 12, ink, CENTRE, bold=True)
    if len(casinos) == 1:
        canvas.icon(SYMBOLS[casinos[0].game], bottom.center, 13, ink)
    else:
        canvas.text(f"×{len(casinos)}", bottom, 12, ink, CENTRE, bold=True)


def draw_field_icon(canvas: Canvas, kind: FieldType, centre: Point, size: float, colour: RGB) -> None:
    name = kind.icon or ""
    if name.startswith("data:"):
        if picture := _own_picture(name, canvas.px(size)):
            canvas.image(picture, centre)
            return
        name = ""
    if not name and kind.does:
        name = kind.does[0].icon
    canvas.icon(name or "rest", centre, size, colour)


@lru_cache(maxsize=64)
def _own_picture(address: str, size: int) -> pygame.Surface | None:
    """None if SDL cannot make sense of it; the field then has its usual icon."""
    data = io.BytesIO(picture_bytes(address))
    try:
        picture = (
            pygame.image.load_sized_svg(data, (size, size))
            if "svg" in address[:20]
            else pygame.image.load(data)
        )
        full = pygame.Surface(picture.size, pygame.SRCALPHA)
        full.blit(picture)
        return pygame.transform.smoothscale(full, full.get_rect().fit((0, 0, size, size)).size)
    except (pygame.error, ValueError):
        return None
