"""The ring of fields, with its owners and the fields that can be clicked."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.rules.model import Move, Question
from game.rules.royal.moves import Auction, Challenge, Go, Sell, Take
from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.look import draw_backdrop
from game.ui.art.pictures import draw_picture
from game.ui.art.shapes import draw_halo, draw_polygon
from game.ui.core.boxes import Box, inset
from game.ui.core.canvas import DESIGN, Canvas
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Corner, Gap
from game.ui.scenes.royal.layout import RoyalLayout, layout_of
from game.ui.scenes.royal.ring.fields import (
    draw_field,
    draw_for_sale,
    draw_owner,
    draw_price,
    field_tip,
    inks_for,
    poster_of,
)
from game.ui.scenes.royal.ring_layout import BOTTOM, TOP, RingLayout
from game.ui.table.scene import TableScene

_INWARDS = ((0, 1), (-1, 0), (0, -1), (1, 0))  # by side


def targets(question: Question[Any] | None) -> dict[int, Move]:
    """By field: the answers that are given by clicking on the ring."""
    found: dict[int, Move] = {}
    for move in question.choices if question else ():
        if isinstance(move, Go):
            found[move.field] = move
        elif isinstance(move, Challenge | Take | Auction | Sell):
            found[move.casino.field] = move
    return found


def draw_bare_ring(canvas: Canvas, words: Translator, board: BoardSpec, layout: RoyalLayout) -> None:
    """All that never changes."""
    canvas.cached(
        ("ring", board, words.language),
        canvas.whole,
        lambda on: _paint(on, words, board, layout),
        opaque=True,
    )


def _paint(canvas: Canvas, words: Translator, board: BoardSpec, layout: RoyalLayout) -> None:
    theme = canvas.theme
    canvas.rule(canvas.whole, theme.ground)
    canvas.rule(layout.inner, theme.well)
    for field, tile in enumerate(layout.tiles):
        if board.look.backdrop in (None, "bay"):
            _draw_gap(canvas, tile, layout.tiles[(field + 1) % len(layout.tiles)], layout.sides[field])
        draw_field(canvas, words, board, field, tile)
        if field not in layout.corners:
            is_casino = isinstance(board.track[field].what, Casino)
            draw_pointer(canvas, layout, field, is_casino)


def _draw_gap(canvas: Canvas, tile: Box, following: Box, side: int) -> None:
    """On a short track, the bay shows between the fields."""
    if side in (TOP, BOTTOM):
        gap = Box(min(tile.right, following.right) + 4, tile.y, 0, tile.h)
        gap.w = max(tile.x, following.x) - 4 - gap.x
    else:
        gap = Box(tile.x, min(tile.bottom, following.bottom) + 4, tile.w, 0)
        gap.h = max(tile.y, following.y) - 4 - gap.y
    if min(gap.size) > 16:
        draw_art(
            canvas, "stage/bay", gap, opacity=0.4, crop=(702 - gap.w, 330 - 2 * gap.h, 2 * gap.w, 2 * gap.h)
        )


def draw_pointer(canvas: Canvas, layout: RingLayout, field: int, is_casino: bool) -> None:
    """Each field points at its stop."""
    tile, side = layout.tiles[field], layout.sides[field]
    (x, y), (right, down), room = layout.stop(field), _INWARDS[side], inset(tile, Gap.CLOSE)
    x = min(max(x, room.left), room.right) if down else tile.centerx + right * (tile.w / 2 - 0.6)
    y = min(max(y, room.top), room.bottom) if right else tile.centery + down * (tile.h / 2 - 0.6)
    points = [(x - 6 * down, y - 6 * right), (x + 6.6 * right, y + 6.6 * down), (x + 6 * down, y + 6 * right)]
    draw_polygon(canvas, points, canvas.theme.text if is_casino else canvas.theme.field)


def draw_ring(frame: Frame, table: TableScene[RoyalState], layout: RoyalLayout) -> None:
    state, words, offered = table.shown, table.words, targets(table.question)
    draw_bare_ring(frame, words, state.board, layout)
    prices_differ = len(set(map(state.board.price_of, state.board.casinos))) > 1
    for casino in state.board.casinos:
        tile, owner = layout.tiles[casino.field], state.owner(casino)
        if owner is None and prices_differ:
            draw_price(frame, words, state.board.price_of(casino), tile)
        elif owner is None:
            draw_for_sale(frame, words, tile, inks_for(state.board, casino))
        else:
            draw_owner(frame, table.guest(owner), tile, runner=owner == state.lap)
    lit = _lit_fields(frame, state, offered)
    for field, tile in enumerate(layout.tiles):
        move, tip = offered.get(field), partial(field_tip, words, state, field)
        key = (
            move if isinstance(move, Go) else ("field", field)
        )  # a casino's own key is its poster on the stage
        pointed = frame.add(Control(key, tile, partial(table.answer, move) if move else None, tip))
        if lit is not None and field not in lit:
            frame.panel(tile.inflate(3, 3), (*frame.theme.ground, 150), radius=2)
        elif pointed or (move and frame.is_pointed_at(move)):
            draw_halo(frame, tile, frame.theme.highlight)
            frame.panel(tile.inflate(5, 5), None, frame.theme.highlight, Corner.PAPER, 3)
        elif (lit is not None and len(lit) < len(layout.tiles) - 4) or (
            state.turn is not None and field == state.fields[state.turn]
        ):
            frame.panel(tile.inflate(5, 5), None, frame.theme.accent_light, Corner.PAPER, 2.6)


def _lit_fields(frame: Frame, state: RoyalState, offered: Mapping[int, Move]) -> set[int] | None:
    """The casinos of the player who is pointed at, or else the fields on offer. The others are dimmed."""
    for seat, held in enumerate(state.casinos):
        if held and frame.is_pointed_at(("player", seat)):
            return {casino.field for casino in held}
    return set(offered) or None


def draw_miniature(canvas: Canvas, box: Box, board: BoardSpec) -> None:
    """The board without its words."""
    theme, layout = canvas.theme, layout_of(DESIGN, board)
    across, down = box.w / DESIGN[0], box.h / DESIGN[1]

    def small(part: Box) -> Box:
        return Box(box.x + part.x * across, box.y + part.y * down, part.w * across, part.h * down)

    canvas.rule(box, theme.ground)
    draw_backdrop(canvas, board.look.backdrop, small(inset(layout.inner, Gap.SMALL)), "bay")
    for field, tile in zip(board.track, map(small, layout.tiles), strict=True):
        if isinstance(field.what, Casino):
            poster = poster_of(Translator(), board, field.what)
            canvas.rule(tile, theme.text)
            draw_picture(canvas, poster.picture, inset(tile, 1), poster.inks)
        else:
            canvas.rule(tile, theme.field)
