"""What charts share: a tray with a title, round axis values and the grid."""

from collections.abc import Callable
from itertools import count

from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.canvas import RIGHT, Canvas
from game.ui.core.theme import Corner, Gap, Height, Type

_TITLE = 30


def tray(canvas: Canvas, box: Box, title: str = "") -> None:
    theme = canvas.theme
    canvas.panel(box, theme.well, theme.accent_dark, Corner.PANEL, cut=True)
    if title:
        canvas.text(
            title,
            Box(box.x + 14, box.y + Gap.CLOSE, box.w - Gap.MARGIN, _TITLE - 4),
            Type.BODY,
            theme.paper_dark,
            bold=True,
        )


def under_title(box: Box) -> Box:
    cut = Cutter(inset(box, Gap.MEDIUM, Gap.CLOSE))
    cut.top(_TITLE)
    return cut.rest


def ticks(most: int, steps: int, least: int = 0) -> range:
    """Round values that span `least` to `most` in about `steps` steps."""
    most, steps = max(least + 1, most), max(1, steps)
    sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(size for size in sizes if size * steps >= most - least)
    return range(least - least % step, most + step, step)


def level(plot: Box, values: range, value: int) -> float:
    return plot.bottom - plot.h * (value - values[0]) / (values[-1] - values[0])


def grid(canvas: Canvas, plot: Box, values: range, label: Callable[[int], str], margin: float) -> None:
    """Level lines across `plot`, with their values in the `margin` to its left."""
    theme = canvas.theme
    for value in values:
        y = level(plot, values, value)
        canvas.rule(Box(plot.x, y, plot.w, 1), theme.chart_axis if value == values[0] else theme.chart_grid)
        canvas.text(
            label(value), Box(plot.x - margin, y - 10, margin - 7, Height.LINE), Type.FINE, theme.muted, RIGHT
        )
