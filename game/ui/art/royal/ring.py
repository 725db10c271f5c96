"""The parts of the ring that never change: its fields, and the promenade with its stops."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.rules.royal.throws import Game
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.posters import draw_symbol
from game.ui.art.royal.fields import draw_field
from game.ui.art.royal.ring_layout import BOTTOM, TOP, RingLayout, StageLayout
from game.ui.art.shapes import draw_polygon
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.core.theme import Gap, Type

_INWARDS = ((0, 1), (-1, 0), (0, -1), (1, 0))  # by side


def draw_bare_ring(canvas: Canvas, words: Translator, board: BoardSpec, layout: StageLayout) -> None:
    """Draw the parts of the ring that never change."""
    canvas.cached(
        ("ring", board, words.language),
        canvas.whole,
        lambda on: _paint(on, words, board, layout),
        opaque=True,
    )


def _paint(canvas: Canvas, words: Translator, board: BoardSpec, layout: StageLayout) -> None:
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
    """Draw the bay between the fields of a short track."""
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


_STOP = 18.7
_WAY = 42  # its width, with the borders between areas
_AHEAD = ((1, 0), (0, 1), (-1, 0), (0, -1))  # by side


def draw_empty_promenade(canvas: Canvas, board: BoardSpec, layout: StageLayout) -> None:
    draw_way(canvas, board, layout, layout.circuit)
    draw_stops(canvas, board, layout, [], [])


def draw_way(canvas: Canvas, board: BoardSpec, layout: StageLayout, gold_from: float) -> None:
    """A picture for each side: one of it all would be as large as the stage."""
    for first, following in pairwise([*layout.corners, len(layout.stops)]):
        fields = range(first, following)
        gold = tuple(field for field in fields if layout.stops[field] >= gold_from)
        strip = Box(layout.stop(first), (0, 0)).union(layout.stop(following % len(layout.stops)), (0, 0))
        strip = canvas.on_pixels(strip.inflate(_WAY, _WAY))
        canvas.cached(("way", board, fields, gold), strip, partial(_paint_way, board, layout, fields, gold))


def _paint_way(
    board: BoardSpec, layout: StageLayout, fields: range, gold: Sequence[int], canvas: Canvas
) -> None:
    theme = canvas.theme
    for field in fields:
        following, is_gold = (field + 1) % len(layout.stops), field in gold
        (x, y), (to_x, to_y) = layout.stop(field), layout.stop(following)
        thick, colour = (2.7, theme.accent) if is_gold else (1, theme.edge)
        middle = (x + to_x) / 2, (y + to_y) / 2
        canvas.rule(centred(middle, max(thick, abs(to_x - x)), max(thick, abs(to_y - y))), colour)
        if board.track[field].area != board.track[following].area:
            _draw_border(canvas, middle, layout.sides[field])
        elif (layout.stops[following] or layout.circuit) - layout.stops[field] > 44:
            _draw_arrow(canvas, middle, layout.sides[field], theme.accent if is_gold else theme.muted)


def draw_stops(
    canvas: Canvas, board: BoardSpec, layout: StageLayout, numbered: list[int], tags: list[Box]
) -> None:
    """Draw the stops that neither a number nor a name tag covers."""
    disc = Box(0, 0, _STOP, _STOP)
    pictures = {game: canvas.kept(("stop", game), disc, partial(_paint_stop, game, disc)) for game in Game}
    for field, place in enumerate(board.track):
        stop = centred(layout.stop(field), _STOP, _STOP)
        if field not in numbered and stop.collidelist(tags) < 0:
            canvas.put(pictures[place.game], canvas.at(stop.topleft))


def _paint_stop(game: Game, disc: Box, canvas: Canvas) -> None:
    canvas.panel(disc, canvas.theme.field, radius=9.3)
    draw_symbol(canvas, game, disc.center, 12, canvas.theme.muted)


def _turned(centre: Point, side: int, points: Sequence[Point]) -> list[Point]:
    right, down = _AHEAD[side]
    return [(centre[0] + x * right - y * down, centre[1] + x * down + y * right) for x, y in points]


def _draw_arrow(canvas: Canvas, centre: Point, side: int, colour: RGB) -> None:
    draw_polygon(canvas, _turned(centre, side, [(-4, -5), (5, 0), (-4, 5), (-1.3, 0)]), colour, opacity=0.85)


def _draw_border(canvas: Canvas, centre: Point, side: int) -> None:
    chevron = [(-5, -18), (5, 0), (-5, 18), (-7, 18), (3, 0), (-7, -18)]
    draw_polygon(canvas, _turned(centre, side, chevron), canvas.theme.muted, opacity=0.75)


def draw_area_tab(canvas: Canvas, tab: Box, game: Game, name: str) -> None:
    theme, body = canvas.theme, inset(tab, 8, 0)
    points = [tab.midleft, body.topleft, body.topright, tab.midright, body.bottomright, body.bottomleft]
    draw_polygon(canvas, points, theme.ground, theme.accent_dark)
    draw_symbol(canvas, game, (tab.x + 18, tab.centery), 12, theme.pale)
    canvas.text(
        name,
        Box(tab.x + 26, tab.y, tab.w - 36, tab.h),
        Type.FINE,
        theme.pale,
        CENTRE,
        bold=True,
        spacing=0.11,
    )
