"""One line a player, over the turns of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui.art.guests import seal
from game.ui.art.props import drawing
from game.ui.art.tokens import shape, token_colour
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.svg import paint
from game.ui.widgets.charts.axes import grid, level, ticks

_MARGIN = 62
_MARK = 18
_MARKS_ALONG = 4


def thinned(values: Sequence[int], stretches: int) -> list[int]:
    """The turns worth drawing: both ends, and the lowest and highest of each stretch."""
    size = -(-len(values) // stretches)
    kept = {0, len(values) - 1}
    for start in range(0, len(values), size):
        stretch = range(start, min(start + size, len(values)))
        kept |= {min(stretch, key=values.__getitem__), max(stretch, key=values.__getitem__)}
    return sorted(kept)


@dataclass(frozen=True)
class LineChart:
    """`held[turn][seat]`, for two turns or more. `stepped` is for small counts, which often coincide."""

    held: Sequence[Sequence[int]]
    label: Callable[[int], str]
    stepped: bool = False

    def _values(self, steps: int) -> range:
        """From zero, unless that would press all lines into a thin band at the top."""
        least, most = min(map(min, self.held)), max(map(max, self.held))
        if least <= most / 2:
            return ticks(most, steps)
        air = max(0, most // 10 - (most - least)) // 2  # a finer scale would need longer labels
        return ticks(most + air, steps, least - air)

    def plot(self, box: Box) -> Box:
        return Box(box.x + _MARGIN, box.y + 8, box.w - _MARGIN - 32, box.h - 34)

    def across(self, plot: Box, turn: int) -> float:
        return plot.x + plot.w * turn / (len(self.held) - 1)

    def draw(self, canvas: Canvas, box: Box, lit: dict[int, int], number: Callable[[int], str]) -> None:
        """`lit` gives the tokens of the seats to draw in colour, the foremost first."""
        theme = canvas.theme
        plot = self.plot(box)
        values = self._values(min(8, int(plot.h // 27)))
        grid(canvas, plot, values, self.label, _MARGIN)
        for turn in ticks(len(self.held) - 1, 10):
            if turn < len(self.held):
                x = self.across(plot, turn)
                canvas.rule(Box(x, plot.bottom, 1, 5), theme.chart_axis)
                canvas.text(number(turn), centred((x, plot.bottom + 17), 60, 20), 12, theme.muted, CENTRE)
        seats = [*(seat for seat in range(len(self.held[0])) if seat not in lit), *reversed(lit)]
        shifts = {seat: (place - (len(lit) - 1) / 2) * 2.2 * self.stepped for place, seat in enumerate(lit)}
        lines = {seat: self._points(plot, seat, values, shifts.get(seat, 0)) for seat in seats}
        room = inset(plot, -10)
        paths = "".join(_path(canvas, points, lit.get(seat)) for seat, points in lines.items())
        size = canvas.area(room).size
        canvas.image(drawing(paths, (room.x, room.y, room.w, room.h), size), room.center)
        for place, (seat, guest) in enumerate(lit.items()):
            for mark in range(_MARKS_ALONG):
                turn = int((len(self.held) - 1) * (mark + (place + 0.5) / len(lit)) / _MARKS_ALONG)
                spot = _on(lines[seat], self.across(plot, turn))  # between turns it would pass for a figure
                canvas.image(shape(guest, canvas.px(19), theme.well), spot)
                canvas.image(shape(guest, canvas.px(14), token_colour(guest)), spot)
        for seat, y in _spread({seat: lines[seat][-1][1] for seat in lit}, room).items():
            canvas.image(seal(lit[seat], canvas.px(_MARK - 1)), (plot.right + 17, y))

    def _points(self, plot: Box, seat: int, scale: range, shift: float) -> list[Point]:
        values = [held[seat] for held in self.held]
        points: list[Point] = []
        for turn in thinned(values, 120):
            x, y = self.across(plot, turn), level(plot, scale, values[turn]) + shift
            if self.stepped and points:
                points.append((x, points[-1][1]))
            points.append((x, y))
        return points


def _path(canvas: Canvas, points: list[Point], guest: int | None) -> str:
    colour, width = (canvas.theme.chart_band, 1.0) if guest is None else (token_colour(guest), 2.0)
    course = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    pen = f'stroke="{paint(colour)}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path d="M{course}" fill="none" {pen}/>'


def _on(points: list[Point], x: float) -> Point:
    after = next(index for index, point in enumerate(points) if point[0] > x)
    (left, start), (right, end) = points[after - 1], points[after]
    return x, start + (end - start) * (x - left) / (right - left)


def _spread(heights: dict[int, float], room: Box) -> dict[int, float]:
    """Moves marks apart that would cover each other: down first, then back up from the foot."""
    order = sorted(heights, key=heights.__getitem__)
    spread, edge = {}, room.top - _MARK
    for seat in order:
        spread[seat] = edge = max(heights[seat], edge + _MARK)
    edge = room.bottom + _MARK - 6
    for seat in reversed(order):
        spread[seat] = edge = min(spread[seat], edge - _MARK)
    return spread
