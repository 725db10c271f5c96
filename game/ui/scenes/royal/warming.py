"""The costly pictures of a Casino Royal table, drawn while the players are still thinking."""

from collections.abc import Iterator
from itertools import product
from string import ascii_letters, digits

from game.rules.casino_royal.board import RoyalBoard
from game.rules.casino_royal.pieces import Joker
from game.rules.casino_royal.throws import Game
from game.text.words import Words
from game.ui.art import wheel
from game.ui.art.cards import card_back, joker_back, joker_face
from game.ui.art.chips import CHIP_COLOURS, chip, chip_stack
from game.ui.art.fonts import font
from game.ui.art.palette import IVORY
from game.ui.boxes import Box, centred
from game.ui.canvas import Canvas
from game.ui.scenes import table_dialog
from game.ui.scenes.dice_throw import Dice
from game.ui.scenes.royal.backdrop import draw_backdrop, painting
from game.ui.scenes.royal.beats import JOKER, SLAPPED
from game.ui.scenes.royal.centre import pile
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.performance import TRAY_DICE
from game.ui.scenes.royal.picker import cells, draw_cell
from game.ui.scenes.royal.stage import CARD, DIE, WHEEL, draw_mat, stage
from game.ui.scenes.table import regions
from game.ui.widgets.ornament import table_top

_CHIPS, _STACK = (34, 52), 54
_TEXTS = (13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 28)
_LETTERS = ascii_letters + digits


def warming(canvas: Canvas, words: Words, board: RoyalBoard) -> Iterator[None]:
    layout = layout_of(regions(canvas)[0], len(board.track))
    if not canvas.holds(("backdrop", board, words.language), canvas.whole):
        yield from painting(canvas, words, board, layout)
        yield
        draw_backdrop(canvas, words, board, layout)
    for chips in range(0, 21, 2):
        yield
        pile(canvas, chips)
    for size in (TRAY_DICE, DIE):
        for face in "123456":
            yield
            Dice((face,), 0, size)(canvas, layout.tray, 0.9)
    yield
    table_top(canvas, Box((0, 0), table_dialog.SIZE))
    yield from wheel.prepare(canvas.px(WHEEL))
    parts = stage(centred(regions(canvas)[0].center, *table_dialog.SIZE).inflate(-60, -44))
    for game in Game:
        yield
        draw_mat(canvas, parts.prop, game)
        for throw, cell in cells(game, parts.layout):
            for picked in (False, True):
                yield
                draw_cell(canvas, words, throw, cell, picked)
    yield
    card_back(canvas.px(CARD))
    joker_back(canvas.px(JOKER))
    for joker in Joker:
        for height in (32, JOKER, SLAPPED):
            yield
            joker_face(joker.games, canvas.px(height))
    for tier, colour in enumerate(CHIP_COLOURS):
        for size in _CHIPS:
            yield
            chip(tier, canvas.px(size))
        for count in range(1, 11):
            yield
            chip_stack(colour, count, canvas.px(_STACK))
    # A font is slow at each letter that it sets for the first time.
    for size, bold in product(_TEXTS, (False, True)):
        yield
        font(canvas.px(size), bold, "").render(_LETTERS, True, IVORY)
