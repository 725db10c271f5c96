"""Casino Royal's props, as the rulebook lays them out."""

from functools import partial

from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.throws import Game
from game.text.translator import Translator
from game.ui.art.cards.faces import card_face, joker_face
from game.ui.art.chips import chip_pile
from game.ui.art.posters import draw_symbol
from game.ui.art.roulette.wheel import wheel
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.scenes.help.figures import Prop, die, picture
from game.ui.scenes.royal.ring.fields import draw_field
from game.ui.widgets.article import Aside


def deed(words: Translator, board: RoyalBoard, casino: Casino, width: float = 92) -> Prop:
    return Prop(
        width, lambda on, box: draw_field(on, words, board, casino.field, centred(box.center, width, 112))
    )


def tile(words: Translator, board: RoyalBoard, field: int) -> Prop:
    return Prop(88, lambda on, box: draw_field(on, words, board, field, centred(box.center, 88, 92)))


def tile_aside(words: Translator, board: RoyalBoard, field: int) -> Aside:
    def paint(canvas: Canvas, box: Box) -> None:
        draw_field(canvas, words, board, field, Box(box.x, box.centery - 38, 88, 76))

    return Aside(paint, 104, 76)


def game_aside(game: Game) -> Aside:
    return Aside(
        lambda canvas, box: draw_symbol(canvas, game, (box.x + 10, box.centery), 20, canvas.theme.accent), 28
    )


def card(rank: str, suit: str) -> Prop:
    return picture(78, 108, partial(card_face, rank, suit))


def joker(kind: Joker) -> Prop:
    return picture(70, 98, partial(joker_face, kind.games))


def heap(count: int) -> Prop:
    return Prop(170, lambda on, box: on.image(chip_pile(count, (on.px(170), on.px(100))), box.center))


def equipment(game: Game) -> list[Prop]:
    if game is Game.DICE:
        return [die("5", 80)]
    if game is Game.CARDS:
        return [card("A", "spades"), card("Q", "hearts")]
    return [Prop(126, lambda on, box: on.group(wheel(on.px(126)), box.center))]
