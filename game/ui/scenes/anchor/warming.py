"""The costly pictures of an Anker en Zon table, drawn while the players are still thinking."""

from collections.abc import Iterator
from itertools import product

from game.rules.anchor.board import AnchorBoard
from game.text.translator import Translator
from game.ui.art import cube, tumble
from game.ui.art.chips import chip, chip_stack
from game.ui.art.palette import IVORY
from game.ui.art.tokens import token_colour
from game.ui.canvas import Canvas
from game.ui.scenes.anchor.cloth import STACK, draw_cloth, emblems, layout_of
from game.ui.scenes.anchor.performance import DIE
from game.ui.scenes.table import regions
from game.ui.unseen import rehearse
from game.ui.widgets.amount import CHIP_VALUES

_CHIP_TO_PICK = 50
_USUAL_SEATS = 6
_EMBLEM_IN_SUM = 17


def warming(canvas: Canvas, words: Translator, board: AnchorBoard) -> Iterator[None]:
    """In the order of need. Each step draws one picture."""
    yield from warming_board(canvas, words, board)
    faces = tuple(emblems(board).values())
    for tier in range(len(CHIP_VALUES)):
        yield
        chip(tier, canvas.px(_CHIP_TO_PICK))
    for look, chips in product(range(_USUAL_SEATS), (1, 2, 3)):
        yield
        chip_stack(token_colour(look), chips, canvas.px(STACK))
    yield from cube.prepare(faces, canvas.px(DIE))
    for face in faces:
        yield
        canvas.icon(face, (0, 0), _EMBLEM_IN_SUM, IVORY)


def warming_board(canvas: Canvas, words: Translator, board: AnchorBoard) -> Iterator[None]:
    layout = layout_of(regions(canvas)[0])
    yield from rehearse(canvas, lambda page: draw_cloth(page, words, board, layout))
    yield from tumble.prepare(canvas.px(DIE), tuple(emblems(board).values()))
