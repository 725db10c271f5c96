"""The large pictures of an Anker en Zon table."""

from collections.abc import Iterator

from game.rules.anchor.board import AnchorBoard
from game.text.translator import Translator
from game.ui.art.dice import tumble
from game.ui.core.canvas import Canvas
from game.ui.scenes.anchor.animations.cup_throw import die_size
from game.ui.scenes.anchor.backdrop import draw_quay
from game.ui.scenes.anchor.cloth import emblems
from game.ui.scenes.anchor.layout import layout_of


def large_pictures(canvas: Canvas, words: Translator, board: AnchorBoard) -> Iterator[None]:
    layout = layout_of(canvas.whole.size)
    draw_quay(canvas, board, layout)
    size = die_size(layout.plate, len(board.throws[0].faces))
    yield from tumble.prepare(canvas.px(size), tuple(emblems(board).values()))
