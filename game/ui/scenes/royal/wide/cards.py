"""A player's card in the wide shot: face, name, jokers, the nearest set, and cash."""

from functools import partial

from game.ui.art.guests import Mood, draw_computer_mark, token
from game.ui.art.royal.holdings import (
    draw_laurel_round,
    draw_others,
    draw_small_posters,
    others_width,
    width_of_slots,
)
from game.ui.art.seats import draw_face
from game.ui.art.shapes import draw_halo, draw_polygon
from game.ui.core.boxes import Box, Cutter, Point, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Icon, Type
from game.ui.scenes.royal.types import RoyalTable
from game.ui.table.parts import draw_cash, draw_speech
from game.views.royal.players import absence, holdings, player_note

_FACE = 69
_CASH = 38  # the height of its row


def mood_of(table: RoyalTable, seat: int) -> Mood:
    return "win" if seat == table.shown.lap and seat not in table.playback.moods else table.mood(seat)


def purse_of(card: Box) -> Point:
    return card.centerx + 30, card.bottom - _CASH / 2


def bubble_of(card: Box) -> Box:
    """Return the speech bubble's box, which covers no sum."""
    return Box(card.x + _FACE + Gap.SMALL, card.y + 1, card.w - _FACE - Gap.SMALL - 1, card.h - _CASH - 2)


def player_tip(table: RoyalTable, seat: int) -> Tip:
    return Tip(*player_note(table.playback, seat))


def draw_player_card(frame: Frame, table: RoyalTable, seat: int, box: Box, is_active: bool) -> None:
    theme, state, head = frame.theme, table.shown, (box.x + 40, box.y + 39)
    if seat in state.away:
        frame.panel(box, theme.ground, theme.field, 1.3)
        draw_face(frame, seat, table.guest(seat), head, Icon.LARGE_FACE)
        frame.label(
            absence(table.playback, seat), inset(bubble_of(box), Gap.TIGHT, 0), Type.LABEL, theme.muted
        )
        return
    frame.explain(("player", seat), box, partial(player_tip, table, seat))
    if is_active:
        _draw_pointer(frame, box)
    facts = (
        state.board,
        table.words,
        seat,
        is_active,
        state.casinos[seat],
        len(state.jokers[seat]),
        state.lap == seat,
    )
    frame.cached(("card", *facts), box, lambda on: _paint(on, table, seat, box, is_active), opaque=True)
    draw_face(frame, seat, table.guest(seat), head, _FACE, mood_of(table, seat))
    frame.image(token(table.guest(seat), frame.px(26)), (box.x + 68, box.y + 62))
    if table.match.record.seats[seat].bot:
        draw_computer_mark(frame, (box.x + 14, box.y + 64))
    draw_cash(
        frame,
        table,
        seat,
        inset(Cutter(box).bottom(_CASH), Gap.SMALL, 0).move(0, -1),
        is_active,
        Type.HEADLINE,
    )
    draw_speech(frame, table, seat, bubble_of(box), (box.x + 58, box.y + 84))


def _draw_pointer(canvas: Canvas, box: Box) -> None:
    """The card of whoever has stepped up points at them."""
    way = 1 if box.centerx < canvas.whole.centerx else -1
    x, y = box.centerx + way * (box.w / 2 + 1), box.centery
    draw_halo(canvas, box.inflate(4, 4), canvas.theme.accent_light)
    canvas.panel(box.inflate(7, 7), canvas.theme.accent, radius=2)
    draw_polygon(canvas, [(x, y - 18), (x + way * 20, y), (x, y + 18)], canvas.theme.accent)
    draw_polygon(canvas, [(x - 2 * way, y - 15), (x + way * 14, y), (x - 2 * way, y + 15)], canvas.theme.text)


def _paint(canvas: Canvas, table: RoyalTable, seat: int, box: Box, on_paper: bool) -> None:
    theme, state = canvas.theme, table.shown
    canvas.rule(box, theme.text if on_paper else theme.panel)
    if not on_paper:
        canvas.panel(box, None, theme.field, 1, 1.4)
    ink, top = theme.ink if on_paper else theme.text, Cutter(Box(box.x + 80, box.y + 2, box.w - 86, 32))
    if jokers := len(state.jokers[seat]):
        canvas.text(
            str(jokers), top.right(canvas.least_width(str(jokers)) + 2, 2), Type.LABEL, ink, bold=True
        )
        canvas.icon("joker", top.right(24).center, 24, ink if on_paper else theme.soft)
    canvas.label(table.words.name(seat), top.rest, Type.LEAD, ink)
    held, is_runner = holdings(state.board, state.casinos[seat]), seat == state.lap
    row = Cutter(Box(box.x + 80 + 12 * is_runner, box.y + 35, box.w - 82 - 24 * is_runner, 37.3))
    draw_others(canvas, held, row.right(max(32 * (not is_runner), others_width(canvas, held))), on_paper)
    posters = row.left(width_of_slots(held, 42.7, row.rest.w))
    draw_small_posters(canvas, table.words, state.board, held, posters, on_paper)
    if is_runner:
        draw_laurel_round(canvas, posters.union(row.rest).move_to(w=box.w - 106))
