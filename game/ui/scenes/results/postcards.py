"""A game's big moments, as postcards."""

from collections.abc import Sequence
from functools import partial

from game.analysis.review import TurningPoint
from game.analysis.review.wording import caption, swing, turn_name
from game.analysis.story.model import Highlight
from game.play.match import Match
from game.rules.royal.pieces import Casino
from game.text.translator import Translator
from game.ui.art.drawings import draw_art
from game.ui.art.guests import Mood, draw_bust, draw_portrait_ground, guests_of
from game.ui.art.inks import RED
from game.ui.art.pictures import draw_picture
from game.ui.art.props import line
from game.ui.art.shapes import draw_shapes
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Corner, Gap, Height, Type
from game.ui.kit.charts import BandChart
from game.ui.scenes.results.paper import draw_tilted
from game.ui.scenes.royal.ring.fields import poster_of

_WIDTH, _GAP = 284, 10
_TILTS = (1.6, -1.2, 1.2)
_MOODS: dict[str, Mood] = {
    "lap_broken": "lose",
    "out": "lose",
    "bet": "calm",
    "bet_lost": "lose",
    "bad_turn": "lose",
    "bad_round": "lose",
}


def draw_postcard(
    canvas: Canvas, words: Translator, match: Match, one: Highlight, box: Box, note: str = ""
) -> None:
    theme, guest = canvas.theme, guests_of(match.record)[one.moment.seat]
    mood = _MOODS.get(one.kind, "win")
    canvas.panel(box, theme.text, radius=2)
    cut = Cutter(inset(box, Gap.TIGHT))
    view = cut.left(cut.rest.h, Gap.CLOSE)
    if one.field is not None and isinstance(casino := words.board.track[one.field].what, Casino):
        poster = poster_of(words, words.board, casino)
        draw_picture(canvas, poster.picture, view, poster.inks)
    else:
        draw_portrait_ground(canvas, view, mood == "win")
        draw_bust(canvas, guest, mood, view.midbottom, view.w / 1.1)
    canvas.rule(inset(cut.left(1, Gap.CLOSE), 0, Gap.TIGHT), theme.paper_dark)
    if note:
        canvas.text(note, cut.bottom(Height.LINE), Type.NOTE, theme.ink_muted)
    stamp = Cutter(cut.right(27, 2)).top(30)
    draw_art(canvas, "results/stamp", stamp)
    draw_bust(canvas, guest, mood, (stamp.centerx, stamp.bottom - 3.5), 21)
    draw_art(canvas, "results/postmark", Box(stamp.x - 36, stamp.y + 1, 44, 20))
    when = turn_name(words, one.turn).upper()
    canvas.text(when, cut.top(Height.LINE), Type.FINE, RED.dark, role="sign", spacing=0.1)
    canvas.text(caption(words, match, one), cut.rest, Type.SMALL, theme.ink, bold=True)


def places_of(points: Sequence[TurningPoint], row: Box, chart: BandChart) -> list[Box]:
    """Each postcard hangs as near to its turn as the others allow."""
    middles = _spread([chart.across(point.highlight.turn) for point in points], row)
    return [centred((x, row.centery), _WIDTH, row.h) for x in middles]


def pin_of(point: TurningPoint, chart: BandChart) -> Point:
    return chart.middle(point.seat, point.highlight.turn)


def pin_postcards(
    canvas: Canvas,
    words: Translator,
    match: Match,
    points: Sequence[TurningPoint],
    row: Box,
    chart: BandChart,
) -> None:
    """Each with a thread to its player's band."""
    for point, box, tilt in zip(points, places_of(points, row, chart), _TILTS, strict=False):
        one, spot = point.highlight, pin_of(point, chart)
        _draw_thread(
            canvas,
            (min(max(spot[0], box.x + Gap.MEDIUM), box.right - Gap.MEDIUM), box.bottom - Gap.TIGHT),
            spot,
        )
        canvas.panel(centred(spot, 11, 11), RED.main, canvas.theme.ink, Corner.TAG, 1.4)
        draw_tilted(
            canvas,
            box,
            tilt,
            partial(draw_postcard, words=words, match=match, one=one, box=box, note=swing(words, point)),
        )
        draw_art(canvas, "results/pin", Box(box.centerx + 36, box.y - Gap.SMALL, 14, 18))


def _draw_thread(canvas: Canvas, start: Point, end: Point) -> None:
    room = Box(start, (0, 0)).union(Box(end, (0, 0))).inflate(Gap.CLOSE, Gap.CLOSE)
    course = f"M{start[0] - room.x:.1f} {start[1] - room.y:.1f}L{end[0] - room.x:.1f} {end[1] - room.y:.1f}"
    draw_shapes(canvas, room, line(course, canvas.theme.ink, 3.4) + line(course, canvas.theme.text, 1.4))


def _spread(wishes: list[float], row: Box) -> list[float]:
    """Moves cards apart that would cover each other: to the right first, then back from the end."""
    step = _WIDTH + _GAP
    middles, edge = [], row.x + _WIDTH / 2 - step
    for wish in wishes:
        middles.append(edge := max(wish, edge + step))
    last = row.right - _WIDTH / 2
    return [min(middle, last - step * (len(middles) - 1 - index)) for index, middle in enumerate(middles)]
