"""The foot of the winner's poster: everybody's chance of winning, and the turning points."""

from collections.abc import Callable
from functools import partial

from game.analysis.review import Review, Timeline
from game.text.translator import Translator
from game.ui.art.celebration.postcards import TILTS, MomentCard
from game.ui.art.royal.fields import poster_of
from game.ui.core.boxes import Box, centred, inset
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap
from game.ui.kit.busy import draw_progress
from game.ui.kit.charts import BandChart
from game.ui.scenes.results.poster import PosterLayout
from game.views.story import MomentView, turn_tip, turning_point_view

Watch = Callable[[int], object]
"""Opens the replay after so many moves."""

_POSTCARD, _GAP = 284, 10
_STRIPS = 60  # of a chart, each with a tip


def postcard_of(words: Translator, moment: MomentView, guests: dict[int, int]) -> MomentCard:
    poster = poster_of(words, words.board, moment.casino) if moment.casino else None
    return MomentCard(moment, guests[moment.seat], poster)


def draw_chances(
    frame: Frame,
    words: Translator,
    layout: PosterLayout,
    review: Review,
    guests: dict[int, int],
    watch: Watch | None,
) -> None:
    room, timeline = layout.chart.union(layout.postcards), review.timeline
    if timeline is None:
        draw_progress(
            frame, room, words("review.estimating"), len(review.chances) / (len(review.match.history) + 1)
        )
        return
    chart, points = BandChart(timeline.by_turn, guests, layout.chart), timeline.turning_points
    moments = [turning_point_view(words, review.match, point) for point in points]
    places = _spread([chart.across(point.highlight.turn) for point in points], layout.postcards)

    def paint(canvas: Canvas) -> None:
        pins = [chart.middle(point.seat, point.highlight.turn) for point in points]
        chart.draw(canvas, words, pins)
        for moment, box, tilt, pin in zip(moments, places, TILTS, pins, strict=False):
            postcard_of(words, moment, guests).draw_pinned(canvas, box, tilt, pin)

    frame.cached((timeline, words), frame.on_pixels(inset(room, -Gap.MARGIN)), paint)
    for index, (point, moment, box) in enumerate(zip(points, moments, places, strict=True)):
        tip = partial(Tip, moment.caption, words("review.watch") if watch else "")
        go = partial(watch, point.move - 1) if watch else None
        if frame.add(Control(("turning point", index), box, go, tip)):
            frame.panel(box.inflate(Gap.SMALL, Gap.MEDIUM), None, frame.theme.accent_light, Corner.TAG, 2)
    explain_turns(frame, words, "chance", chart, partial(_watch_turn, timeline, watch) if watch else None)


def _watch_turn(timeline: Timeline, watch: Watch, turn: int) -> None:
    watch(timeline.ends[turn])


def _spread(wishes: list[float], row: Box) -> list[Box]:
    """Return a box for each postcard, as near to its wished middle as the others allow."""
    step = _POSTCARD + _GAP
    middles, edge = [], row.x + _POSTCARD / 2 - step
    for wish in wishes:
        middles.append(edge := max(wish, edge + step))
    last = row.right - _POSTCARD / 2
    middles = [min(x, last - step * (len(middles) - 1 - index)) for index, x in enumerate(middles)]
    return [centred((x, row.centery), _POSTCARD, row.h) for x in middles]


def explain_turns(
    frame: Frame, words: Translator, what: str, chart: BandChart, go: Callable[[int], object] | None = None
) -> None:
    """Give the chart tips that say what everybody held after a turn. A click calls `go` with the turn."""
    plot, last = chart.plot, len(chart.held) - 1
    steps = max(1, min(last, _STRIPS))
    for step in range(min(last, steps) + 1):
        turn, width = round(last * step / steps), plot.w / steps
        strip = Box(plot.x + (step - 0.5) * width, plot.y, width, plot.h).clip(plot)
        tip = partial(_tip, words, what, chart, turn)
        frame.add(Control((what, turn), strip, partial(go, turn) if go else None, tip))
        if frame.is_pointed_at((what, turn)):
            draw_cursor(frame, chart, turn)


def draw_cursor(frame: Frame, chart: BandChart, turn: int) -> None:
    x, plot = chart.across(turn), chart.plot
    frame.rule(Box(x - 1.5, plot.y, 3, plot.h), frame.theme.ink)
    frame.rule(Box(x - 0.5, plot.y, 1, plot.h), frame.theme.text)


def _tip(words: Translator, what: str, chart: BandChart, turn: int) -> Tip:
    return Tip(*turn_tip(words, what, chart.held[turn], chart.guests, turn))
