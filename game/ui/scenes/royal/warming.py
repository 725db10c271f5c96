"""The large pictures of a Casino Royal table."""

from collections.abc import Iterator

from game.rules.royal.board import RoyalBoard
from game.text.translator import Translator
from game.ui.art import tumble, wheel
from game.ui.canvas import Canvas
from game.ui.scenes.royal.backdrop import draw_backdrop
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.performance import TRAY_DICE
from game.ui.scenes.royal.stage import WHEEL
from game.ui.scenes.table import regions


def warming(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    draw_backdrop(canvas, words, board, layout_of(regions(canvas)[0], len(board.track)))
    yield from tumble.prepare(canvas.px(TRAY_DICE))
    yield from wheel.prepare(canvas.px(WHEEL))
