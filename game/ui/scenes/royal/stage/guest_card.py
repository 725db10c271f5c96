"""A guest's card: face, awning, name, cash, jokers and casinos."""

from functools import partial

from game.rules.royal.state import RoyalState
from game.ui.art.guests import (
    Mood,
    draw_awning,
    draw_bust,
    draw_computer_mark,
    draw_portrait_ground,
    draw_seal,
    token,
)
from game.ui.art.royal import holdings
from game.ui.art.royal.holdings import draw_joker_row
from game.ui.art.shapes import draw_halo
from game.ui.core.boxes import Box, Cutter, Point
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Height, Icon, Type
from game.ui.table.parts import draw_cash, draw_speech
from game.ui.table.scene import TableScene
from game.views.royal.players import absence, player_note

_FACE = (85.3, 98.7)


def active_seat(table: TableScene[RoyalState]) -> int | None:
    if table.question:
        return table.question.seat
    if table.shown.turn is None and table.playback.answered:
        return int(table.playback.answered.seat)  # the opening throw
    return table.shown.turn


def mood_of(table: TableScene[RoyalState], seat: int) -> Mood:
    mood = table.mood(seat)
    return "win" if seat == table.shown.lap and seat not in table.playback.moods else mood


def purse_of(card: Box) -> Point:
    return card.x + 155, card.y + 61


def bubble_of(card: Box) -> Box:
    """Return the speech bubble's box, over the awning and the name."""
    return Box(card.x + 66, card.y + 1, card.w - 67, 49)


def draw_guest_card(frame: Frame, table: TableScene[RoyalState], seat: int, box: Box) -> None:
    theme, state, lit = frame.theme, table.shown, seat == active_seat(table)
    if seat in state.away:
        _draw_empty_chair(frame, table, seat, box)
        return
    frame.explain(("player", seat), box, partial(player_tip, table, seat))
    if lit:
        draw_halo(frame, box, theme.accent_light)
    frame.panel(box.inflate(1.4, 1.4), None, theme.accent if lit else theme.edge, 1.3)
    facts = state.board, table.words, seat, table.guest(seat), lit, state.casinos[seat], state.jokers[seat]
    frame.cached(("card", *facts), box, lambda on: _paint(on, table, seat, box, lit), opaque=True)
    draw_bust(frame, table.guest(seat), mood_of(table, seat), (box.x + _FACE[0] / 2, box.y + _FACE[1]), 87)
    if table.match.record.seats[seat].bot:
        draw_computer_mark(frame, (box.x + Gap.MEDIUM, box.y + _FACE[1] - 12))
    draw_cash(frame, table, seat, Box(box.x + 93, box.y + 50, box.w - 97, 22), 17, on_paper=lit)
    draw_speech(frame, table, seat, bubble_of(box), (box.x + 62, box.y + 63))


def _draw_empty_chair(canvas: Canvas, table: TableScene[RoyalState], seat: int, box: Box) -> None:
    theme, cut = canvas.theme, Cutter(Box(box.topleft, (box.w, 56)))
    canvas.panel(cut.rest, theme.ground, theme.field, 1.3)
    draw_seal(canvas, table.guest(seat), cut.left(56).center, Icon.FACE)
    said = absence(table.playback, seat)
    canvas.text(said, cut.rest.inflate(-Gap.TIGHT, -Gap.TIGHT), Type.SMALL, theme.muted)


def _paint(canvas: Canvas, table: TableScene[RoyalState], seat: int, box: Box, lit: bool) -> None:
    theme, state, guest = canvas.theme, table.shown, table.guest(seat)
    paper, ink = (theme.text, theme.ink) if lit else (theme.panel, theme.text)
    canvas.rule(box, paper)
    draw_portrait_ground(canvas, Box(box.topleft, _FACE), lit)
    draw_awning(canvas, guest, box.move(0, -0.5))
    canvas.stand(token(guest, canvas.px(29)), (box.right - 18, box.y + 50))
    canvas.text(
        table.words.name(seat),
        Box(box.x + 93, box.y + Gap.WIDE, box.w - 125, Height.SUBHEADING),
        Type.ACTION,
        ink,
        role="headline",
    )
    row, held, jokers = (
        Cutter(Box(box.x + 93, box.y + 72, box.w - 98, 24.5)),
        state.casinos[seat],
        state.jokers[seat],
    )
    if box.h > _FACE[1] + 40:
        draw_joker_row(canvas, table.words, jokers, row.rest, lit)
        grid = Box(box.x, box.y + _FACE[1], box.w, box.h - _FACE[1] + 1)
        canvas.rule(grid, theme.ground)
        holdings.draw_sets(canvas, state.board, held, grid)
        return
    if jokers:
        holdings.draw_joker_count(canvas, len(jokers), row.right(28, 1), ink)
    holdings.draw_holdings(canvas, state.board, held, row.rest)


def player_tip(table: TableScene[RoyalState], seat: int) -> Tip:
    return Tip(*player_note(table.playback, seat))
