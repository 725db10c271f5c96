"""The cloth on its trestle: six squares in mild perspective, and the payouts on its hem."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame

from game.formats.pictures import built_in_icons
from game.formats.pictures.addresses import is_address
from game.rules.anchor.cloth import DICE, Cloth, Square
from game.text.translator import Translator, term
from game.ui.art.anchor import quay
from game.ui.art.drawings import draw_art, rendered
from game.ui.art.inks import Inks
from game.ui.art.look import cloth_inks
from game.ui.art.pictures import draw_emblem
from game.ui.art.props import line, shape
from game.ui.art.shapes import draw_shapes
from game.ui.core.boxes import Box, Cutter, columns, inset, rows
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Type
from game.views.anchor import hits_in_words, payout, payouts_line

SMALL = 600  # on a cloth no wider than this, the hem has one line and stakes are only tags
_NARROW = 64  # a column of the hem that has room only for figures
_SPARE_EMBLEMS = (
    "star",
    "key",
    "horseshoe",
    "ship",
    "gift",
    "house",
    "tree",
    "crown",
    "anchor",
    "sun",
    "train",
)


@lru_cache(maxsize=4)
def emblems(board: Cloth) -> dict[str, str]:
    """Each square's icon, in the order of `quay.CELLS`. The dice need six different ones."""
    wanted = {name: square.icon or name for name, square in board.squares.items()}
    spare = [icon for icon in _SPARE_EMBLEMS if icon not in wanted.values()]
    found: dict[str, str] = {}
    for name, icon in wanted.items():
        is_known = is_address(icon) or icon in built_in_icons()
        found[name] = icon if is_known and icon not in found.values() else spare.pop(0)
    if _has_dark_side(board, found):
        return found
    names = list(found)  # they lie in reading order
    return {names[column + 3 * row]: found[names[column + 3 * row]] for column, row in quay.CELLS}


def _has_dark_side(board: Cloth, icons: Mapping[str, str]) -> bool:
    """Two squares stand apart only if they pay differently, or have the signs that are painted for it."""
    last_two = list(icons.values())[quay.LIGHT_SQUARES :]
    return _has_two_hems(board) or set(last_two) <= set(quay.FOR_DARK)


def laid_out(board: Cloth) -> list[Square]:
    return [board.squares[name] for name in emblems(board)]


def inks_of(board: Cloth) -> Inks:
    """Crown and Anchor is played on claret, unless the board has a colour of its own."""
    if board.look.cloth:
        return cloth_inks(board.look.cloth)
    return quay.CLARET if "crown" in emblems(board).values() else quay.DELFT


def _part(cloth: Box, part: Box) -> Box:
    scale = cloth.w / quay.CLOTH[0]
    return Box(cloth.x + part.x * scale, cloth.y + part.y * scale, part.w * scale, part.h * scale)


def square_boxes(cloth: Box) -> list[Box]:
    return [_part(cloth, quay.square_box(index)) for index in range(len(quay.CELLS))]


def pays_by_side(board: Cloth) -> bool:
    """Whether the light squares pay alike and the dark ones too, so that the hem can say it all."""
    nets = [square.net for square in board.squares.values()]
    return len(set(nets[: quay.LIGHT_SQUARES])) == len(set(nets[quay.LIGHT_SQUARES :])) == 1


def paint_cloth(canvas: Canvas, board: Cloth, box: Box) -> None:
    draw_art(canvas, "quay/trestle", box)
    shapes = quay.cloth(
        tuple(emblems(board).values()),
        inks_of(board),
        _has_two_hems(board) and box.w > SMALL,
        _has_dark_side(board, emblems(board)),
    )
    canvas.put(rendered(shapes, (0, 0, *quay.CLOTH), canvas.area(box).size), canvas.at(box.topleft))
    for icon, square in zip(emblems(board).values(), square_boxes(box), strict=True):
        if is_address(icon):
            draw_emblem(canvas, icon, square.center, square.h * 0.84)


def _has_two_hems(board: Cloth) -> bool:
    return pays_by_side(board) and len({square.net for square in board.squares.values()}) > 1


def draw_hem(canvas: Canvas, words: Translator, board: Cloth, cloth: Box, pointed: Square | None) -> None:
    """Where the squares differ, it has the payouts of the one pointed at, and the others wear their own."""
    squares, (light, dark) = laid_out(board), (_part(cloth, hem) for hem in quay.HEMS)
    if cloth.w <= SMALL:
        said = payouts_line(words, board, pointed or squares[0])
        canvas.text(said, inset(light.union(dark), 6, 0), Type.NOTE, inks_of(board).darkest, CENTRE)
        return
    if _has_two_hems(board):
        _draw_payouts(canvas, words, board, squares[: quay.LIGHT_SQUARES], light, on_dark=False)
        _draw_payouts(canvas, words, board, squares[quay.LIGHT_SQUARES :], dark, on_dark=True)
        return
    alike = [square for square in squares if square.net == (pointed or squares[0]).net]
    _draw_payouts(canvas, words, board, alike, light.union(dark), on_dark=False)
    for square, box in zip(squares, square_boxes(cloth), strict=True):
        if square not in alike:
            nets = "  ".join(map(words.change, square.net))
            plate = Box(
                box.x + 12, box.y - 3, min(box.w - 36, canvas.width_of(nets, Type.NOTE, bold=True) + 18), 19
            )
            canvas.panel(plate, canvas.theme.text, inks_of(board).dark, 4, 1, cut=True)
            canvas.text(nets, inset(plate, 5, 0), Type.NOTE, inks_of(board).darkest, CENTRE, bold=True)


def _ink(canvas: Canvas, board: Cloth, on_dark: bool) -> RGB:
    return canvas.theme.text if on_dark else inks_of(board).darkest


def _draw_payouts(
    canvas: Canvas, words: Translator, board: Cloth, squares: Sequence[Square], box: Box, on_dark: bool
) -> None:
    cut, ink = Cutter(inset(box, 6, 2)), _ink(canvas, board, on_dark)
    marks = (
        rows(cut.left(22, 2), len(squares))
        if on_dark
        else columns(cut.left(22 * len(squares), 20), len(squares))
    )
    for square, mark in zip(squares, marks, strict=True):
        canvas.image(_small_emblem(canvas, board, square, min(mark.size), on_dark), mark.center)
    net = squares[0].net
    for hits, cell in enumerate(columns(cut.rest, len(net), 2)):
        dice, result = rows(cell, 2)
        counted = hits_in_words(words, hits)
        is_narrow = len(net) > DICE + 1 and cell.w < _NARROW
        canvas.text(words.number(hits) if is_narrow else counted, dice, Type.NOTE, ink, CENTRE)
        losing = canvas.theme.warning if on_dark else quay.RUST
        canvas.text(
            words.change(net[hits]) if is_narrow else payout(words, net[hits]),
            result,
            Type.BODY,
            losing if net[hits] < 0 else ink,
            CENTRE,
            bold=True,
        )


def _small_emblem(canvas: Canvas, board: Cloth, square: Square, size: float, on_dark: bool) -> pygame.Surface:
    facts, pixels = (emblems(board)[square.name], inks_of(board), on_dark), canvas.px(size)
    return canvas.pictures.get(
        (facts, pixels),
        lambda: quay.symbol_picture(*facts, pixels, fine=False),
    )


def draw_square(canvas: Canvas, words: Translator, board: Cloth, square: Square, box: Box) -> None:
    """One square by itself, with its payouts below it."""
    on_dark, inks, cut = (
        _has_dark_side(board, emblems(board)) and square in laid_out(board)[quay.LIGHT_SQUARES :],
        inks_of(board),
        Cutter(box),
    )
    canvas.panel(box, inks.dark if on_dark else quay.SAILCLOTH, radius=3)
    _draw_payouts(canvas, words, board, [square], cut.bottom(42), on_dark)
    canvas.panel(inset(cut.rest, 4), None, inks.light if on_dark else inks.dark, 1, 1.6)
    canvas.image(_small_emblem(canvas, board, square, cut.rest.h - 16, on_dark), cut.rest.center)
    canvas.text(
        term(square, words),
        Box(box.x + 11, box.y + 7, box.w / 3, 18),
        Type.NOTE,
        _ink(canvas, board, on_dark),
        bold=True,
    )


def draw_square_outline(canvas: Canvas, cloth: Box, index: int, edge: RGB | None) -> None:
    """Outline a square. Without an edge, it puts the square in the shade."""
    scale, box = cloth.w / quay.CLOTH[0], square_boxes(cloth)[index].inflate(30, 10)
    corners = [
        (cloth.x + x * scale - box.x, cloth.y + y * scale - box.y) for x, y in quay.square_outline(index)
    ]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"
    draw_shapes(canvas, box, line(path, edge, 5) if edge else shape(path, quay.DELFT.darkest, 0.5))
