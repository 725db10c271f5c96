"""The large pictures of a Casino Royal table."""

from collections.abc import Iterator

from game.rules.royal.board import RoyalBoard
from game.text.translator import Translator
from game.ui.art.cards.faces import card_back, joker_back
from game.ui.art.dice import tumble
from game.ui.art.inks import MOONLIGHT
from game.ui.art.roulette import wheel
from game.ui.core.canvas import Canvas
from game.ui.scenes.royal.bet import baize_of
from game.ui.scenes.royal.card_draw import CARD
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.prompts.jokers import JOKER
from game.ui.scenes.royal.ring.fields import draw_field, inks_for
from game.ui.scenes.royal.ring.ring import draw_bare_ring
from game.ui.scenes.royal.roulette_spin import WHEEL
from game.ui.scenes.royal.stage.gaming_room import draw_baize, draw_room
from game.ui.scenes.royal.stage.terrace import DIE, draw_terrace

_MOST_ROOMS = 5  # the cache has no room for those of more colours


def large_pictures(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    """In the order of need."""
    layout = layout_of(canvas.whole.size, board)
    for field, tile in enumerate(layout.tiles):
        draw_field(canvas, words, board, field, tile)
        yield
    draw_bare_ring(canvas, words, board, layout)
    yield
    draw_terrace(canvas, layout, board.look)
    yield from wheel.prepare(canvas.px(WHEEL))
    yield from tumble.prepare(canvas.px(DIE))
    card_back(canvas.px(CARD))
    joker_back(canvas.px(JOKER))
    inks = list(dict.fromkeys(inks_for(board, casino) for casino in board.casinos))[:_MOST_ROOMS]
    for room in (MOONLIGHT, *inks):
        yield
        draw_room(canvas, layout, room)
    draw_baize(canvas, baize_of(layout.middle), board.look.cloth)
