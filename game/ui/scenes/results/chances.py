"""The foot of the winner's poster: everybody's chance of winning, and the turning points."""

from collections.abc import Callable
from functools import partial

from game.analysis.review import Review, Timeline
from game.analysis.review.wording import caption
from game.text.translator import Translator
from game.ui.core.canvas import Canvas
from game.ui.core.frame import Control, Frame, Tip
from game.ui.core.theme import Corner, Gap
from game.ui.kit.busy import draw_progress
from game.ui.kit.charts import BandChart
from game.ui.scenes.results.layout import PosterLayout
from game.ui.scenes.results.postcards import pin_of, pin_postcards, places_of
from game.ui.scenes.results.turn_tips import explain_turns

Watch = Callable[[int], object]
"""Opens the replay after so many moves."""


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

    def paint(canvas: Canvas) -> None:
        chart.draw(canvas, words, [pin_of(point, chart) for point in points])
        pin_postcards(canvas, words, review.match, points, layout.postcards, chart)

    frame.cached((timeline, words), frame.on_pixels(room.inflate(56, 48)), paint)
    for index, (point, box) in enumerate(
        zip(points, places_of(points, layout.postcards, chart), strict=True)
    ):
        tip = partial(
            Tip, caption(words, review.match, point.highlight), words("review.watch") if watch else ""
        )
        if frame.add(
            Control(("turning point", index), box, partial(watch, point.move - 1) if watch else None, tip)
        ):
            frame.panel(box.inflate(Gap.SMALL, Gap.MEDIUM), None, frame.theme.accent_light, Corner.TAG, 2)
    explain_turns(frame, words, "chance", chart, partial(_watch_turn, timeline, watch) if watch else None)


def _watch_turn(timeline: Timeline, watch: Watch, turn: int) -> None:
    watch(timeline.ends[turn])
