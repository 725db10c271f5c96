"""The strip above a close-up, which keeps every player in view: face, name, cash, and the nearest set."""

from collections.abc import Callable, Collection
from functools import partial

from game.ui.art.drawings import draw_art
from game.ui.art.guests import draw_computer_mark
from game.ui.art.royal.holdings import draw_others, draw_pips, pips_width
from game.ui.art.seats import draw_face
from game.ui.core.boxes import Box, Cutter, centred, columns
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Control, Frame
from game.ui.core.theme import Gap, Height, Type
from game.ui.scenes.royal.types import RoyalTable
from game.ui.scenes.royal.wide.cards import player_tip
from game.ui.table.parts import draw_cash, draw_strip_cell, draw_strip_ground
from game.views.royal.players import absence, holdings

_FACE = 53
_USUAL, _SHORT_NAME = 253, 62  # widths
_EXTRA = 37  # for the other casinos' figure, or the runner's wreath


def strip_cells(whole: Box, players: int) -> list[Box]:
    return columns(Box(0, 0, whole.w, Height.STRIP), players)


def draw_strip(
    frame: Frame, table: RoyalTable, active: Collection[int | None], click: Callable[[int], object]
) -> None:
    draw_strip_ground(frame)
    for seat, cell in enumerate(strip_cells(frame.whole, len(table.shown.cash))):
        is_lit = frame.add(
            Control(
                ("player", seat), cell, partial(click, seat), partial(player_tip, table, seat), steady=True
            )
        )
        draw_strip_cell(frame, cell, seat in active, is_lit)
        _draw_player(frame, table, seat, cell, seat in active)


def _draw_player(canvas: Canvas, table: RoyalTable, seat: int, cell: Box, on_paper: bool) -> None:
    theme, state, name = canvas.theme, table.shown, table.words.name(seat)
    held, ink = holdings(state.board, state.casinos[seat]), theme.ink if on_paper else theme.text
    name_width = max(_SHORT_NAME, canvas.least_width(name) * canvas.pictures.text_scale)
    width = min(cell.w - Gap.SMALL, max(_USUAL, _FACE + name_width + pips_width(held) + _EXTRA + Gap.LARGE))
    cut = Cutter(centred(cell.center, width, cell.h - 2).move(0, -1))
    head = cut.left(_FACE, Gap.TIGHT)
    draw_face(canvas, seat, table.guest(seat), head.center, _FACE, table.mood(seat))
    if table.match.record.seats[seat].bot:
        draw_computer_mark(canvas, (head.x + Gap.SMALL, head.bottom - 11))
    if seat in state.away:
        canvas.label(
            absence(table.playback, seat), cut.rest, Type.LABEL, theme.ink_muted if on_paper else theme.muted
        )
        return
    top, is_roomy, has_extra = Cutter(cut.top(28)), width >= _USUAL, held.others or seat == state.lap
    canvas.label(
        name,
        top.left(min(name_width, top.rest.w - pips_width(held) - 3 - _EXTRA * is_roomy), 3),
        Type.LABEL,
        ink,
    )
    draw_pips(canvas, state.board, held, top.left(pips_width(held), 1).move(0, 1), on_paper)
    extra = top.left(_EXTRA) if is_roomy else cut.right(_EXTRA if has_extra else 0)
    if seat == state.lap:
        draw_art(canvas, "props/laurel", centred(extra.center, _EXTRA, _EXTRA))
    draw_others(canvas, held, extra, on_paper)
    cash = draw_cash(canvas, table, seat, cut.rest.move(0, -1), on_paper, Type.LEAD, currency=is_roomy)
    if (due := table.playback.in_flight.get(seat)) and cash.right + Gap.WIDE < cut.rest.right:
        canvas.icon("up" if due > 0 else "down", (cash.right + Gap.MEDIUM, cash.centery), Gap.WIDE, ink)
