"""Casino Royal's props, as the rulebook lays them out."""

from functools import partial

from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.throws import Game
from game.text.translator import Translator
from game.ui.art.cards.faces import card_face, joker_back, joker_face
from game.ui.art.chips import chip_pile
from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_awning, drawing_of
from game.ui.art.inks import RED
from game.ui.art.posters import draw_symbol
from game.ui.art.roulette.wheel import wheel
from game.ui.art.royal.fields import draw_field
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.kit.article import Aside
from game.ui.scenes.help.figures import Prop
from game.ui.scenes.help.props import die, drawn, picture

GAVEL = drawn("auction/gavel", 114, 78)
UNSEEN_JOKER = picture(70, 98, joker_back)


def deed(words: Translator, board: RoyalBoard, casino: Casino, owner: int | None = None) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        draw_field(canvas, words, board, casino.field, box)
        if owner is not None:
            draw_awning(canvas, owner, box, box.h / 6)

    return Prop(100, 124, paint)


def tile(words: Translator, board: RoyalBoard, field: int) -> Prop:
    return Prop(96, 112, lambda canvas, box: draw_field(canvas, words, board, field, box))


def tile_aside(words: Translator, board: RoyalBoard, field: int) -> Aside:
    def paint(canvas: Canvas, box: Box) -> None:
        draw_field(canvas, words, board, field, Box(box.x, box.centery - 56, 112, 112))

    return Aside(paint, 126, 112)


def game_aside(game: Game) -> Aside:
    return Aside(lambda canvas, box: draw_symbol(canvas, game, (box.x + 9, box.centery), 18, RED.dark), 26)


def card(rank: str, suit: str) -> Prop:
    return picture(78, 108, partial(card_face, rank, suit))


def joker(kind: Joker) -> Prop:
    return picture(70, 98, partial(joker_face, kind.games))


def heap(count: int) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.image(chip_pile(count, canvas.area(box).size), (box.centerx, box.centery + 6))

    return Prop(128, 98, paint)


def bidder(who: int) -> Prop:
    def paint(canvas: Canvas, box: Box) -> None:
        bust = box.w * 0.84
        draw_art(canvas, drawing_of(who, "paddle"), box.move_to(w=box.h * 4 / 9, right=box.right))
        draw_art(canvas, drawing_of(who, "calm"), Box(box.x, box.bottom - bust * 1.1, bust, bust * 1.1))

    return Prop(150, 150, paint, behind=True)


def _wheel(canvas: Canvas, box: Box) -> None:
    canvas.group(wheel(canvas.px(box.w)), box.center)


def equipment(game: Game) -> Prop:
    return {Game.DICE: die("5"), Game.CARDS: card("Q", "hearts"), Game.ROULETTE: Prop(112, 112, _wheel)}[game]


def card_aside() -> Aside:
    return Aside(lambda canvas, box: canvas.icon("cards", (box.x + 9, box.centery), 18, RED.dark), 26)
