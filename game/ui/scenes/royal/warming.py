"""The costly pictures of a Casino Royal table, drawn while the players are still thinking."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from game.rules.royal.board import RoyalBoard
from game.rules.royal.picks import Lines
from game.rules.royal.pieces import Joker
from game.text.translator import Translator
from game.ui.art import tumble, wheel
from game.ui.art.cards import card_back, joker_back, joker_face
from game.ui.art.chips import CHIP_COLOURS, chip_stack
from game.ui.boxes import Box, centred
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.scenes import table_dialog
from game.ui.scenes.royal.backdrop import draw_backdrop, painting
from game.ui.scenes.royal.beats import JOKER, SLAPPED
from game.ui.scenes.royal.centre import pile
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.performance import TRAY_DICE
from game.ui.scenes.royal.picker import Picker, cells, draw_cell
from game.ui.scenes.royal.stage import CARD, WHEEL, Stage, draw_mat, stage
from game.ui.scenes.table import regions
from game.ui.unseen import rehearse
from game.ui.widgets import amount
from game.ui.widgets.ornament import table_top

_JOKER_IN_HAND = 32
_STACK = 54


def warming(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    """In the order of need. Each step draws one picture."""
    yield from warming_board(canvas, words, board)
    yield from _bet_dialog(canvas, words, board)
    yield from _props(canvas)


def warming_board(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    layout = layout_of(regions(canvas)[0], len(board.track))
    if not canvas.holds(("backdrop", board, words.language), canvas.whole):
        yield from painting(canvas, words, board, layout)
        yield
        draw_backdrop(canvas, words, board, layout)
    for chips in range(0, 21, 2):
        yield
        pile(canvas, chips)
    yield from tumble.prepare(canvas.px(TRAY_DICE))


def _bet_dialog(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    box = centred(regions(canvas)[0].center, *table_dialog.SIZE)
    parts = stage(box.inflate(-60, -44))
    yield
    table_top(canvas, box)
    yield from wheel.prepare(canvas.px(WHEEL))
    for game, lines in board.bets.items():
        yield
        draw_mat(canvas, parts.prop, game)
        for (throw, cell), picked in product(cells(game, parts.layout), (False, True)):
            yield
            draw_cell(canvas, words, throw, cell, picked)
        if lines:
            yield from rehearse(canvas, partial(_draw_controls, words, lines, board.rules.chip, parts))


def _draw_controls(words: Translator, lines: Lines, chip: int, parts: Stage, page: Page) -> None:
    picker, rest = Picker(lines, None), parts.rest
    picker.draw_odds(page, words, parts.odds)
    picker.draw(page, words, parts.layout, Box(rest.topleft, (rest.w, 34)))
    stake = amount.AmountPicker(range(chip, 10 * chip, chip), 0)
    stake.draw(page, words, Box(rest.topleft, (rest.w, amount.HEIGHT)))


def _props(canvas: Canvas) -> Iterator[None]:
    yield
    card_back(canvas.px(CARD))
    yield
    joker_back(canvas.px(JOKER))
    for joker, height in product(Joker, (_JOKER_IN_HAND, JOKER, SLAPPED)):
        yield
        joker_face(joker.games, canvas.px(height))
    for colour, count in product(CHIP_COLOURS[:4], range(1, 11)):
        yield
        chip_stack(colour, count, canvas.px(_STACK))
