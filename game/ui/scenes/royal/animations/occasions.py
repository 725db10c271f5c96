"""Which events are celebrated, and how much."""

from functools import partial

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.state import RoyalState
from game.ui.art.chips import chip_pile
from game.ui.art.drawings import draw_art
from game.ui.art.guests import token
from game.ui.art.posters import draw_poster
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Gap
from game.ui.scenes.royal.ring.fields import poster_of
from game.ui.table.animations.banner import Occasion
from game.ui.table.scene import TableScene

_WORTH_A_BANNER = 0.16  # of the starting cash
_MOST_FANNED = 3


def occasion_of(table: TableScene[RoyalState], event: Event) -> Occasion | None:
    """The event has been shown already."""
    match event:
        case events.Paid(_, int(seat), amount, Why.BET | Why.PRIZE | Why.JACKPOT as why):
            rules = table.shown.board.rules
            share = min(1.0, amount / max(rules.starting_cash, rules.chip))
            heap = partial(_draw_heap, max(3, round(20 * share)))
            if why is Why.JACKPOT:
                return Occasion("jackpot", seat, max(0.55, share), amount, partial(_draw_emblem, "cashbox"))
            if share >= _WORTH_A_BANNER:
                return Occasion("fortune" if share > 0.6 else "big_win", seat, share, amount, heap)
        case events.SetMade(seat):
            return Occasion("set", seat, 0.45, emblem=partial(_draw_set, table, seat))
        case events.LapBegan(seat):
            return Occasion("lap", seat, 0.55, emblem=partial(_draw_laurel, table.guest(seat)))
        case events.LapBroken(seat):
            return Occasion("broken", seat, -0.5, emblem=partial(_draw_emblem, "challenge"))
        case GameOver(winners):
            return Occasion("win", winners[0], 1.0, emblem=partial(_draw_laurel, table.guest(winners[0])))
    return None


def _draw_heap(chips: int, canvas: Canvas, box: Box) -> None:
    canvas.image(chip_pile(chips, (canvas.px(box.w), canvas.px(box.w * 0.76))), box.center)


def _draw_emblem(name: str, canvas: Canvas, box: Box) -> None:
    draw_art(canvas, f"fields/{name}", centred(box.center, 150, 150))


def _draw_laurel(guest: int, canvas: Canvas, box: Box) -> None:
    draw_art(canvas, "props/laurel", centred(box.center, 180, 180))
    canvas.image(token(guest, canvas.px(116)), (box.centerx, box.centery - Gap.CLOSE))


def _draw_set(table: TableScene[RoyalState], seat: int, canvas: Canvas, box: Box) -> None:
    board = table.shown.board
    fanned = sorted(board.in_sets(table.shown.casinos[seat]))[:_MOST_FANNED]
    for index, casino in enumerate(fanned):
        step = index - (len(fanned) - 1) / 2
        place = centred((box.centerx + 56 * step, box.centery + 24 * step), 112, 116)
        canvas.panel(place.inflate(3, 3), canvas.theme.ground, radius=2)
        draw_poster(canvas, poster_of(table.words, board, casino), place, named=index == len(fanned) - 1)
