"""What stands beside a guest at a big moment."""

from collections.abc import Callable
from functools import partial

from game.ui.art.chips import chip_pile
from game.ui.art.drawings import draw_art
from game.ui.art.guests import token
from game.ui.art.posters import draw_poster
from game.ui.art.royal.fields import poster_of
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap
from game.views.royal.players import RoyalGame
from game.views.table import Occasion

_MOST_FANNED = 3


def emblem_of(game: RoyalGame, occasion: Occasion, guest: int) -> Callable[[Canvas, Box], None]:
    if occasion.name in ("lap", "win"):
        return partial(_draw_laurel, guest)
    if occasion.name in ("jackpot", "broken"):
        return partial(_draw_emblem, "cashbox" if occasion.name == "jackpot" else "challenge")
    if occasion.name == "set":
        return partial(_draw_set, game, occasion.seat)
    return partial(_draw_heap, max(3, round(20 * occasion.grandeur)))


def _draw_heap(chips: int, canvas: Canvas, box: Box) -> None:
    canvas.image(chip_pile(chips, (canvas.px(box.w), canvas.px(box.w * 0.76))), box.center)


def _draw_emblem(name: str, canvas: Canvas, box: Box) -> None:
    draw_art(canvas, f"fields/{name}", centred(box.center, 150, 150))


def _draw_laurel(guest: int, canvas: Canvas, box: Box) -> None:
    draw_art(canvas, "props/laurel", centred(box.center, 180, 180))
    canvas.image(token(guest, canvas.px(116)), (box.centerx, box.centery - Gap.CLOSE))


def _draw_set(game: RoyalGame, seat: int, canvas: Canvas, box: Box) -> None:
    board = game.shown.board
    fanned = sorted(board.in_sets(game.shown.casinos[seat]))[:_MOST_FANNED]
    for index, casino in enumerate(fanned):
        step = index - (len(fanned) - 1) / 2
        place = centred((box.centerx + 56 * step, box.centery + 24 * step), 112, 116)
        canvas.panel(place.inflate(3, 3), canvas.theme.ground, radius=2)
        draw_poster(canvas, poster_of(game.words, board, casino), place, named=index == len(fanned) - 1)
