"""Counts as bars, each in front of the range that chance allows."""

from collections.abc import Callable

from game.analysis.story.fairness import Tally
from game.ui.core.boxes import Box, centred, columns
from game.ui.core.canvas import Canvas
from game.ui.core.theme import Corner, Icon
from game.ui.kit.charts.axes import grid, ticks

_WIDEST = 84


def _margin(tally: Tally) -> float:
    return 22 if tally.throws < 100 else 30 if tally.throws < 2000 else 46


def slots(box: Box, tally: Tally) -> list[Box]:
    """Each bar's column, with its label."""
    margin = _margin(tally)
    return columns(Box(box.x + margin, box.y + 10, box.w - margin, box.h - 10), len(tally.bars))


def draw_bars(canvas: Canvas, box: Box, tally: Tally, number: Callable[[int], str], foot: float) -> list[Box]:
    """Returns the places for the labels, which are `foot` high."""
    theme = canvas.theme
    cells = slots(box, tally)
    plot = Box(cells[0].x, cells[0].y, cells[-1].right - cells[0].x, cells[0].h - foot - 3)
    values = ticks(max(max(bar.high, bar.count) for bar in tally.bars) + 1, min(8, int(plot.h // 22)))
    grid(canvas, plot, values, number, _margin(tally))
    unit = plot.h / values[-1]
    for bar, cell in zip(tally.bars, cells, strict=True):
        x, width = cell.centerx, min(_WIDEST, cell.w * 0.82)
        band = Box(x - width / 2, plot.bottom - bar.high * unit, width, (bar.high - bar.low) * unit)
        canvas.panel(band, theme.chart_band, radius=Corner.PAPER)
        top = plot.bottom - bar.count * unit
        if bar.count:
            column = Box(x - width / 4, top, width / 2, plot.bottom - top)
            canvas.panel(
                column,
                theme.warning if bar.outside else (theme.text, theme.paper_dark),
                radius=2,
            )
        canvas.rule(centred((x, plot.bottom - float(bar.expected) * unit), width, 2), theme.accent_dark)
        if bar.outside:
            canvas.icon("diamonds", (x, top - 8), Icon.TINY, theme.warning)
    return [Box(cell.x, plot.bottom + 3, cell.w, foot) for cell in cells]
