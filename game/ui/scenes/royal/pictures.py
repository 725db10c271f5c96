"""A Casino Royal board away from its table: in miniature, in print, and its large pictures drawn ahead."""

from collections.abc import Iterator

from game.rules.royal.board import RoyalBoard
from game.rules.royal.pieces import Casino
from game.rules.royal.spec import BoardSpec
from game.text.translator import Translator
from game.ui.art.cards.faces import card_back, joker_back
from game.ui.art.dice import tumble
from game.ui.art.inks import MOONLIGHT
from game.ui.art.lobby import draw_title
from game.ui.art.look import draw_backdrop
from game.ui.art.pictures import draw_picture
from game.ui.art.roulette import wheel
from game.ui.art.royal.fields import draw_field, inks_for, poster_of
from game.ui.art.royal.ring import draw_bare_ring, draw_empty_promenade
from game.ui.art.royal.rooms import draw_baize, draw_gaming_room, draw_terrace
from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import DESIGN, Canvas
from game.ui.core.theme import Gap
from game.ui.scenes.royal.bet import baize_of
from game.ui.scenes.royal.layout import layout_of
from game.ui.scenes.royal.questions.jokers import JOKER
from game.ui.scenes.royal.stage.terrace import DIE
from game.ui.scenes.royal.throws import CARD, WHEEL


def draw_for_print(canvas: Canvas, words: Translator, board: BoardSpec) -> None:
    layout = layout_of(canvas.whole.size, board)
    stage = layout.stage
    draw_bare_ring(canvas, words, board, layout)
    draw_backdrop(canvas, board.look.backdrop, stage, "bay")
    canvas.panel(stage.inflate(1.4, 1.4), None, canvas.theme.accent_dark, 1, 1.3)
    draw_empty_promenade(canvas, board, layout)
    draw_title(
        canvas, words.board_name(board), centred((stage.centerx, stage.bottom - 85), stage.w - 120, 130), 80
    )


def draw_miniature(canvas: Canvas, box: Box, board: BoardSpec) -> None:
    """The board without its words."""
    theme, layout = canvas.theme, layout_of(DESIGN, board)
    across, down = box.w / DESIGN[0], box.h / DESIGN[1]

    def small(part: Box) -> Box:
        return Box(box.x + part.x * across, box.y + part.y * down, part.w * across, part.h * down)

    canvas.rule(box, theme.ground)
    draw_backdrop(canvas, board.look.backdrop, small(inset(layout.inner, Gap.SMALL)), "bay")
    for field, tile in zip(board.track, map(small, layout.tiles), strict=True):
        if isinstance(field.what, Casino):
            poster = poster_of(Translator(), board, field.what)
            canvas.rule(tile, theme.text)
            draw_picture(canvas, poster.picture, inset(tile, 1), poster.inks)
        else:
            canvas.rule(tile, theme.field)


_MOST_ROOMS = 5  # the cache has no room for those of more colours


def large_pictures(canvas: Canvas, words: Translator, board: RoyalBoard) -> Iterator[None]:
    """Draw the table's large pictures, in the order of need."""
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
        draw_gaming_room(canvas, layout, room)
    draw_baize(canvas, baize_of(layout.middle), board.look.cloth)
