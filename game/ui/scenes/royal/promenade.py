"""The promenade inside the ring: its stops, the throws that reach them, the lap, and the tokens."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from statistics import fmean

from game.rules.royal.state import RoyalState
from game.ui.art.guests import token
from game.ui.art.royal.ring import draw_area_tab, draw_stops, draw_way
from game.ui.art.royal.ring_layout import BOTTOM, TOP
from game.ui.art.shapes import draw_glow
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.theme import Corner, Gap, Type
from game.ui.scenes.royal.layout import RoyalLayout
from game.ui.table.scene import TableScene
from game.views.royal.ring import Reach, reaches

TOKEN = 58

_CROWDED_TOKEN, _ELBOW_ROOM = 45, 37
_SHORT_TAG = 48


def foot_at(layout: RoyalLayout, distance: float) -> Point:
    """A token stands so that it covers no field."""
    x, y = layout.point_at(distance)
    return min(max(x, layout.path.x + 2), layout.path.right - 2), max(y + 21, layout.path.y + 35)


def draw_promenade(
    frame: Frame, table: TableScene[RoyalState], layout: RoyalLayout, walking: Sequence[int]
) -> None:
    """`walking` are the seats whose tokens an animation draws."""
    state, reached = table.shown, reaches(table.playback)
    draw_way(frame, state.board, layout, _gold_from(state, layout))
    standing = _standing(state, layout, walking)
    pieces = {seat: _piece_box(layout, standing, seat) for seat in standing}
    taken = list(pieces.values())
    numbered = [field for field in reached if centred(layout.stop(field), 14, 14).collidelist(taken) < 0]
    taken += [_draw_throws(frame, field, layout.stop(field), reached[field]) for field in numbered]
    tags = _name_tags(frame, table, layout, standing, pieces, taken)
    draw_stops(frame, state.board, layout, numbered, list(tags.values()))
    _draw_area_tabs(frame, table, layout, [*taken, *tags.values()])
    for seat in sorted(pieces, key=lambda seat: pieces[seat].bottom):
        _draw_token(frame, table, seat, pieces[seat], tags.get(seat))


def _gold_from(state: RoyalState, layout: RoyalLayout) -> float:
    if state.winners == (state.lap,) and state.fields[state.winners[0]] == 0:
        return 0
    return layout.circuit if state.lap is None else layout.stops[state.fields[state.lap]]


def _draw_throws(frame: Frame, field: int, spot: Point, reach: Reach) -> Box:
    box = centred(spot, max(22, 7 * len(reach.label) + 6), 22)
    frame.panel(box, frame.theme.ground, frame.theme.pale, box.h / 2)
    frame.text(reach.label, box, Type.FINE, frame.theme.text, CENTRE, bold=True)
    frame.explain(("stop", field), box, partial(Tip, *reach.note))
    return box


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


def _piece_box(layout: RoyalLayout, standing: dict[int, float], seat: int) -> Box:
    apart = (abs(at - standing[seat]) % layout.circuit for other, at in standing.items() if other != seat)
    height = _CROWDED_TOKEN if any(min(gap, layout.circuit - gap) < 52 for gap in apart) else TOKEN
    x, y = foot_at(layout, standing[seat])
    if layout.point_at(standing[seat])[1] == layout.path.y:
        y -= TOKEN - height
    return Box(x - height / 2.2, y - height, height / 1.1, height)


def _name_tags(
    canvas: Canvas,
    table: TableScene[RoyalState],
    layout: RoyalLayout,
    standing: dict[int, float],
    pieces: dict[int, Box],
    taken: list[Box],
) -> dict[int, Box]:
    """Place a name tag beside each token that has the room for one, if need be for the name's beginning."""
    tags: dict[int, Box] = {}
    for seat in sorted(pieces, key=lambda seat: seat != table.shown.turn):
        piece, name = pieces[seat], table.words.name(seat)
        whole = canvas.width_of(name, Type.FINE, bold=True) / canvas.pictures.text_scale + 13
        others = [box for box in (*taken, *tags.values()) if box is not piece]
        room, cards = layout.inner.inflate(Gap.CLOSE, 0), [inset(layout.core, Gap.MEDIUM)]
        fitting = (
            centred(spot, width, 19)
            for width in (whole, min(whole, _SHORT_TAG))
            for spot in _tag_spots(layout, standing[seat], piece, width)
        )
        if tag := next(
            (box for box in fitting if room.contains(box) and box.collidelist(others + cards) < 0), None
        ):
            tags[seat] = tag
    return tags


def _tag_spots(layout: RoyalLayout, distance: float, piece: Box, width: float) -> list[Point]:
    x, y = layout.point_at(distance)
    if layout.side_at(distance) in (TOP, BOTTOM):
        lifts = 0, -21 if y > layout.path.y else 21
        return [(x + way * (piece.w / 2 + width / 2 - 3), y + lift) for lift in lifts for way in (1, -1)]
    in_the_corner = [(x + 22 + width / 2, y - 22)] if y == layout.path.bottom else []
    return [(x, piece.bottom + Gap.SMALL), (x, piece.top - 10), *in_the_corner]


def _draw_token(frame: Frame, table: TableScene[RoyalState], seat: int, box: Box, tag: Box | None) -> None:
    theme, on_turn = frame.theme, seat == table.shown.turn
    reach = box.h * (1.65 if on_turn else 1.25)
    draw_glow(frame, centred(box.center, reach, reach), theme.accent_light, 0.95 if on_turn else 0.45)
    frame.stand(token(table.guest(seat), frame.px(box.h)), box.midbottom)
    frame.explain(("token", seat), inset(box, Gap.CLOSE, 2), partial(Tip, table.words.name(seat), ""))
    if tag:
        frame.panel(tag, theme.accent if on_turn else theme.text, theme.ink, Corner.PAPER, cut=True)
        room = inset(tag, Gap.TIGHT, 0)
        frame.text(
            frame.shortened(table.words.name(seat), room), room, Type.FINE, theme.ink, CENTRE, bold=True
        )


def _draw_area_tabs(
    canvas: Canvas, table: TableScene[RoyalState], layout: RoyalLayout, taken: list[Box]
) -> None:
    """Draw the areas' tabs on the stage's rim. A tab slides along its area to where no token stands."""
    track, keep_clear = table.shown.board.track, layout.middle.inflate(-120, 60)
    for _, area in groupby(range(len(track)), lambda field: track[field].area):
        fields = list(area)
        game = track[fields[0]].game
        name = table.words(f"area.{game}").upper()
        rims = {layout.path.y: layout.stage.top + 1, layout.path.bottom: layout.stage.bottom + 1}
        spots = [(x, rims[y]) for x, y in map(layout.stop, fields) if y in rims]
        tabs = (
            centred(spot, 48 + 9.3 * len(name), 18.7)
            for spot in sorted(spots, key=lambda spot: abs(abs(spot[0] - layout.stage.centerx) - 290))
        )
        free = (
            tab
            for tab in tabs
            if layout.stage.inflate(-Gap.WIDE, 40).contains(tab)
            and tab.inflate(Gap.SMALL, 0).collidelist([*taken, keep_clear]) < 0
        )
        if len(fields) > 1 and (tab := next(free, None)):
            taken.append(tab)
            draw_area_tab(canvas, tab, game, name)
