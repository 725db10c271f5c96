"""The large pictures of a Casino Royal table."""

from collections.abc import Iterator

from game.rules.royal.board import RoyalBoard
from game.text.translator import Translator
from game.ui.art.dice import tumble
from game.ui.art.roulette import wheel
from game.ui.core.canvas import Canvas
from game.ui.scenes.royal.animator import TRAY_DICE
from game.ui.scenes.royal.parts.backdrop import draw_backdrop
from game.ui.scenes.royal.parts.layout import layout_of
from game.ui.scenes.royal.parts.stage import WHEEL
from game.ui.table.layout import regions


def large_pictures(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    draw_backdrop(canvas, words, board, layout_of(regions(canvas)[0], len(board.track)))
    yield from tumble.prepare(canvas.px(TRAY_DICE))
    yield from wheel.prepare(canvas.px(WHEEL))
