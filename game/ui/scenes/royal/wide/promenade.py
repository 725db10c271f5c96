"""The promenade inside the ring: the throws that reach its stops, the lap, and the tokens."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean

from pygame.transform import smoothscale_by

from game.rules.royal.state import RoyalState
from game.ui.art.royal.ring import draw_stop
from game.ui.art.royal.ring_layout import BOTTOM, TOP
from game.ui.art.seats import token_on_disc
from game.ui.art.shapes import draw_glow, draw_polygon
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Gap, Type
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.scenes.royal.types import RoyalTable
from game.views.royal.ring import Reach, reaches
from game.views.royal.terrace import fields_to_go

TOKEN = 52
_ELBOW_ROOM = 46
_NUMBER = 32


def draw_promenade(frame: Frame, table: RoyalTable, layout: RoyalLayout, walking: Sequence[int]) -> None:
    """`walking` are the seats whose tokens an animation draws."""
    state = table.shown
    gold = _lap_ahead(state)
    _draw_lap(frame, state, layout, gold)
    standing = _standing(state, layout, walking)
    taken = [centred(layout.point_at(at), TOKEN - Gap.WIDE, TOKEN - Gap.WIDE) for at in standing.values()]
    for field, reach in reaches(table.playback).items():
        _draw_throws(
            frame, field, layout.stop(field), reach, field in gold or bool(gold and not field), taken
        )
    if state.lap in standing and not state.winners:
        _draw_pennant(frame, table, layout, standing[state.lap], taken)
    for seat in sorted(standing, key=lambda seat: seat == state.turn):
        x, y = layout.point_at(standing[seat])
        room = inset(layout.path, Gap.SMALL * (seat == state.turn))  # the larger token keeps off the fields
        spot = min(max(x, room.left), room.right), min(max(y, room.top), room.bottom)
        draw_token(frame, table, seat, spot)
        frame.explain(
            ("token", seat), centred(spot, _NUMBER, _NUMBER), partial(Tip, table.words.name(seat), "")
        )


def _lap_ahead(state: RoyalState) -> range:
    """Return the fields that the runner has yet to leave."""
    return range(0) if state.lap is None else range(state.fields[state.lap], len(state.board.track))


def _draw_lap(canvas: Canvas, state: RoyalState, layout: RoyalLayout, fields: range) -> None:
    stops = [field % len(layout.stops) for field in (*fields, fields.stop)] if fields else []
    for here, there in pairwise(map(layout.stop, stops)):
        canvas.rule(Box(here, (0, 0)).union(there, (0, 0)).inflate(4.7, 4.7))
    for field in stops:
        draw_stop(canvas, state.board, layout, field, canvas.theme.accent)


def _draw_throws(
    frame: Frame, field: int, spot: Point, reach: Reach, is_gold: bool, taken: list[Box]
) -> None:
    """Draw the throws that reach a stop, unless a token or another number is in the way."""
    box = centred(spot, max(_NUMBER, frame.least_width(reach.label) + Gap.SMALL), _NUMBER)
    if inset(box, 1.5).collidelist(taken) < 0:
        taken.append(inset(box, 1.5))
        frame.panel(
            box, frame.theme.ground, frame.theme.accent if is_gold else frame.theme.soft, box.h / 2, 1.7
        )
        frame.text(
            reach.label, box, Type.LABEL / frame.pictures.text_scale, frame.theme.text, CENTRE, bold=True
        )
        frame.explain(("stop", field), box, partial(Tip, *reach.note))


def _draw_pennant(frame: Frame, table: RoyalTable, layout: RoyalLayout, at: float, taken: list[Box]) -> None:
    """Draw how far the runner has to go, ahead of the token or else behind it."""
    state, words, side = table.shown, table.words, layout.side_at(at)
    assert state.lap is not None
    count, (x, y), is_across = fields_to_go(state, state.lap), layout.point_at(at), side in (TOP, BOTTOM)
    said = words("table.to_go", count=count) if is_across else str(count)
    width, way = frame.least_width(said) + Gap.MEDIUM, 1 if side < BOTTOM else -1
    steps = (way * (TOKEN + (width if is_across else _NUMBER)) / 2 * one for one in (1, -1))
    places = (centred((x + step, y) if is_across else (x, y + step), width, 27) for step in steps)
    room = layout.path.inflate(_ELBOW_ROOM, _ELBOW_ROOM)
    if box := next((one for one in places if room.contains(one) and one.collidelist(taken) < 0), None):
        tip = [(box.right + 13, box.centery)] if is_across and box.x > x and way > 0 else []
        tail = [(box.x - 13, box.centery)] if is_across and box.x < x and way < 0 else []
        corners = [box.topleft, box.topright, *tip, box.bottomright, box.bottomleft, *tail]
        draw_polygon(frame, corners, frame.theme.accent, frame.theme.ink)
        frame.text(said, box, Type.LABEL / frame.pictures.text_scale, frame.theme.ink, CENTRE, bold=True)
        frame.explain("to go", box, partial(Tip, "", words("table.to_win", seat=state.lap, count=count)))


def draw_token(canvas: Canvas, table: RoyalTable, seat: int, centre: Point, squash: float = 0) -> None:
    on_turn = seat == table.shown.turn
    if on_turn:
        draw_glow(canvas, centred(centre, 2.4 * TOKEN, 2.4 * TOKEN), canvas.theme.accent_light, 0.9)
        canvas.panel(centred(centre, TOKEN + 13, TOKEN + 13), canvas.theme.accent_light, radius=TOKEN)
    piece = token_on_disc(seat, table.guest(seat), canvas.px(TOKEN + Gap.TIGHT * on_turn))
    canvas.image(smoothscale_by(piece, (1 + squash / 2, 1 - squash)) if squash else piece, centre)


def _standing(state: RoyalState, layout: RoyalLayout, walking: Sequence[int]) -> dict[int, float]:
    """Return how far along the promenade each token stands.

    Those that would touch stand in a row round their stops.
    """
    wanted = {
        seat: layout.stops[field]
        for seat, field in enumerate(state.fields)
        if seat not in walking and seat not in state.away
    }
    if not wanted:
        return {}
    # Measured from the widest gap, so that a row can reach past field 0.
    stops = sorted(wanted.values())
    origin = max(
        zip(stops, [stops[-1] - layout.circuit, *stops], strict=False), key=lambda two: two[0] - two[1]
    )[0]
    wanted = {seat: origin + (at - origin) % layout.circuit for seat, at in wanted.items()}

    def places(row: list[int]) -> list[float]:
        middle = fmean(wanted[seat] for seat in row)
        return [middle + (index - (len(row) - 1) / 2) * _ELBOW_ROOM for index in range(len(row))]

    rows: list[list[int]] = []
    for seat in sorted(wanted, key=wanted.__getitem__):
        rows.append([seat])
        while len(rows) > 1 and places(rows[-1])[0] - places(rows[-2])[-1] < _ELBOW_ROOM:
            rows[-2:] = [rows[-2] + rows[-1]]
    return {seat: at for row in rows for seat, at in zip(row, places(row), strict=True)}
