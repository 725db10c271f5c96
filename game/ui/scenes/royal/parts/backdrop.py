"""All of the board that never changes: rim, felt, track, areas and logo."""

from itertools import groupby

import pygame

from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Casino
from game.text.translator import Translator
from game.ui.art.logos import logo
from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import (
    RGB,
    mix,
)
from game.ui.scenes.royal.parts.layout import BOTTOM, LANE, LEFT, RIGHT, TOP, RoyalLayout, layout_of
from game.ui.scenes.royal.parts.tiles import SYMBOLS, area_colour, colour_of, draw_field_icon, draw_tile
from game.ui.widgets.ornament import border, draw_cloth_in, draw_ground, well, wings

_ARROWS = {LEFT: "up", TOP: "right", RIGHT: "down", BOTTOM: "left"}


def draw_backdrop(canvas: Canvas, words: Translator, board: RoyalBoard, layout: RoyalLayout) -> None:
    key = "backdrop", board, words.language
    canvas.cached(key, canvas.whole, lambda on: _paint(on, words, board, layout), opaque=True)


def _paint(canvas: Canvas, words: Translator, board: RoyalBoard, layout: RoyalLayout) -> None:
    theme = canvas.theme
    draw_ground(canvas)
    canvas.rule(inset(layout.box, 3), theme.rim)
    border(canvas, layout.box.inflate(2, 2), theme.accent, 11, 2.5)
    draw_cloth_in(canvas, layout.felt, 3, theme.cloth)
    for field, tile in enumerate(layout.tiles):
        _road(canvas, layout, field)
        draw_tile(canvas, words, board, field, tile)
    for _, fields in groupby(range(len(board.track)), lambda field: board.track[field].area):
        _area(canvas, words, board, layout, list(fields))
    canvas.image(logo(board.game, canvas.px(layout.logo.h * 7.6)), layout.logo.center)
    wings(canvas, layout.logo, layout.logo.h * 7.6)
    well(canvas, layout.cashbox)
    well(canvas, layout.sets)


def _road(canvas: Canvas, layout: RoyalLayout, field: int) -> None:
    """Arrows in the gaps before and after a tile that does not fill its stretch."""
    slot, tile, side = layout.slots[field], layout.tiles[field], layout.sides[field]
    gap = max(slot.w - tile.w, slot.h - tile.h) / 2
    steps = int((gap + 18) // 42)
    for step in range(steps) if side is not None else ():
        away = (
            max(tile.w * (side in (TOP, BOTTOM)), tile.h * (side in (LEFT, RIGHT))) / 2
            + gap * (step + 0.5) / steps
        )
        for offset in (-away, away):
            spot = tile.move(0, offset) if side in (LEFT, RIGHT) else tile.move(offset, 0)
            canvas.icon(_ARROWS[side or LEFT], spot.center, 26, canvas.theme.accent_dark)


def _area(
    canvas: Canvas, words: Translator, board: RoyalBoard, layout: RoyalLayout, fields: list[int]
) -> None:
    """A coloured line along the area, arrows for the way of play, and its name on its longest side."""
    game = board.track[fields[0]].game
    line = canvas.theme.edge
    colour = mix(line, canvas.theme.highlight, 0.55)
    stretches = []
    for side, group in groupby(fields, lambda field: layout.sides[field]):
        lanes = [lane for field in group if (lane := layout.lane(field))]
        if side is not None:
            stretches.append((side, lanes[0].unionall(lanes)))
    longest = max(stretches, key=lambda stretch: max(stretch[1].h, stretch[1].w * 1.6), default=None)
    for side, lane in stretches:
        edge = lane.copy()
        if side in (LEFT, RIGHT):
            edge.update(lane.x if side == LEFT else lane.right - 3, lane.y + 1, 3, lane.h - 2)
        else:
            edge.update(lane.x + 1, lane.y if side == TOP else lane.bottom - 3, lane.w - 2, 3)
        canvas.rule(edge, line)
        length = max(lane.size)
        named = (side, lane) == longest and length > 130
        if named:
            _name(canvas, words(f"area.{game}").upper(), SYMBOLS[game], side, lane, colour)
        for along in (-84, 84) if named and length > 210 else () if named or length < 60 else (0,):
            for step in (along - 4, along + 4):
                centre = lane.move(0, step).center if side in (LEFT, RIGHT) else lane.move(step, 0).center
                canvas.icon(_ARROWS[side], centre, 14, colour)


def _name(canvas: Canvas, name: str, symbol: str, side: int, lane: Box, colour: RGB) -> None:
    box = centred(lane.center, 126, LANE)

    def paint(on: Canvas) -> None:
        used = on.text(
            "\u200a".join(name), Box(box.x + 18, box.y, box.w - 18, box.h), 12, colour, CENTRE, bold=True
        )
        on.icon(symbol, (used.x - 12, used.centery), 13, colour)
        on.texts_drawn[-1] = on.texts_drawn[-1]._replace(box=Box())

    turn = {LEFT: 90, RIGHT: -90}.get(side, 0)
    canvas.image(pygame.transform.rotate(canvas.painted(box, paint), turn), lane.center)


def draw_miniature(canvas: Canvas, box: Box, board: RoyalBoard) -> None:
    """The board without its words."""
    theme = canvas.theme
    layout = layout_of(Box(0, 0, 990, 706), len(board.track))
    across, down = box.w / layout.box.w, box.h / layout.box.h

    def small(part: Box) -> Box:
        return Box(box.x + part.x * across, box.y + part.y * down, part.w * across, part.h * down)

    canvas.panel(box, theme.rim, theme.accent, 6)
    canvas.rule(small(layout.felt), mix(theme.cloth, theme.shadow, 0.12))
    canvas.image(logo(board.game, canvas.px(box.w * 0.56)), box.center)
    for index, field in enumerate(board.track):
        tile = small(inset(layout.slots[index], 1))
        size = min(tile.size) * 0.62
        if isinstance(field.what, Casino):
            canvas.rule(tile, theme.text)
            canvas.rule(Box(tile.topleft, (tile.w, tile.h * 0.28)), colour_of(board, field.what))
            canvas.icon("casino", (tile.centerx, tile.y + tile.h * 0.63), size * 0.85, theme.accent_dark)
        else:
            canvas.rule(tile, area_colour(canvas, field.game) if index else theme.accent_light)
            draw_field_icon(
                canvas, field.what, tile.center, size, canvas.theme.accent if index else theme.ink
            )
