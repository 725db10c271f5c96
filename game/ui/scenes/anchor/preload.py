"""The large pictures of an Anker en Zon table."""

from collections.abc import Iterator

from game.rules.anchor.board import AnchorBoard
from game.text.translator import Translator
from game.ui.art.dice import cube, tumble
from game.ui.core.canvas import Canvas
from game.ui.scenes.anchor.animator import DIE
from game.ui.scenes.anchor.cloth import draw_cloth, emblems, layout_of
from game.ui.scenes.anchor.sidebar import regions


def large_pictures(canvas: Canvas, words: Translator, board: AnchorBoard) -> Iterator[None]:
    draw_cloth(canvas, words, board, layout_of(regions(canvas)[0]))
    faces = tuple(emblems(board).values())
    yield from tumble.prepare(canvas.px(DIE), faces)
    yield from cube.prepare(faces, canvas.px(DIE))
