"""What everybody held after a turn, told where a chart is pointed at."""

from collections.abc import Callable
from functools import partial

from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.frame import Control, Frame, Tip
from game.ui.kit.charts import BandChart

_STRIPS = 60
_MOST_LINES = 12


def explain_turns(
    frame: Frame, words: Translator, what: str, chart: BandChart, go: Callable[[int], object] | None = None
) -> None:
    """A click calls `go` with the turn."""
    plot, last = chart.plot, len(chart.held) - 1
    steps = max(1, min(last, _STRIPS))
    for step in range(min(last, steps) + 1):
        turn, width = round(last * step / steps), plot.w / steps
        strip = Box(plot.x + (step - 0.5) * width, plot.y, width, plot.h).clip(plot)
        frame.add(
            Control(
                (what, turn),
                strip,
                partial(go, turn) if go else None,
                partial(_tip, words, what, chart, turn),
            )
        )
        if frame.is_pointed_at((what, turn)):
            draw_cursor(frame, chart, turn)


def draw_cursor(frame: Frame, chart: BandChart, turn: int) -> None:
    x, plot = chart.across(turn), chart.plot
    frame.rule(Box(x - 1.5, plot.y, 3, plot.h), frame.theme.ink)
    frame.rule(Box(x - 0.5, plot.y, 1, plot.h), frame.theme.text)


def _tip(words: Translator, what: str, chart: BandChart, turn: int) -> Tip:
    held = chart.held[turn]
    seats = sorted(chart.guests, key=lambda seat: -held[seat])[:_MOST_LINES]
    title = words(f"story.{words.board.game}.after", turn=turn) if turn else words("story.course.start")
    return Tip(title, "\n".join(words(f"story.course.{what}", seat=seat, count=held[seat]) for seat in seats))
