"""The costly pictures of a Casino Royal table, drawn while the players are still thinking."""

from collections.abc import Iterator

from game.rules.casino_royal.board import RoyalBoard
from game.rules.casino_royal.pieces import Joker
from game.rules.casino_royal.throws import Game
from game.text.words import Words
from game.ui.art import wheel
from game.ui.art.cards import card_back, joker_back, joker_face
from game.ui.boxes import Box
from game.ui.canvas import Canvas
from game.ui.scenes import table_dialog
from game.ui.scenes.dice_throw import Dice
from game.ui.scenes.royal.backdrop import draw_backdrop, painting
from game.ui.scenes.royal.beats import JOKER, SLAPPED
from game.ui.scenes.royal.centre import pile
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.performance import TRAY_DICE
from game.ui.scenes.royal.picker import cells, draw_cell
from game.ui.scenes.royal.stage import CARD, DIE, WHEEL, stage
from game.ui.scenes.table import regions
from game.ui.widgets.ornament import table_top


def warming(canvas: Canvas, words: Words, board: RoyalBoard) -> Iterator[None]:
    layout = layout_of(regions(canvas)[0], len(board.track))
    yield from painting(canvas, words, board, layout)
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
    for game in Game:
        for throw, cell in cells(game, stage(Box((0, 0), table_dialog.SIZE).inflate(-60, -44)).layout):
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
