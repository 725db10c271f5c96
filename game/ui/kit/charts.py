"""Charts: trays, axes and grids, counts as bars, and a band for each player over a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, count, pairwise

import pygame

from game.analysis.story.fairness import Tally
from game.text.translator import Translator
from game.ui.art.drawings import art
from game.ui.art.guests import draw_seal, drawing_of
from game.ui.art.props import line
from game.ui.art.shapes import draw_shapes
from game.ui.core.boxes import Box, Cutter, Point, centred, columns, inset
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.paint.colours import RGB, mix
from game.ui.core.theme import Corner, Gap, Height, Icon, Type

_TITLE = 30
_WIDEST_BAR = 84
_REPEAT = (0, 4, 264, 14.7)  # of the awning, above its scallops
_PATTERN_SCALE, _PATTERN_OPACITY = 0.7, 46
_STRETCHES = 90
_FACE = 30
_THINNEST_WITH_FACE = 6
_SHADES = (0.3, 0.85, 0.0, 0.55)  # neighbours differ in lightness as well as in pattern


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
    """Return round values that span `least` to `most` in about `steps` steps."""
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


def _margin(tally: Tally) -> float:
    return 22 if tally.throws < 100 else 30 if tally.throws < 2000 else 46


def slots(box: Box, tally: Tally) -> list[Box]:
    """Each bar's column, with its label."""
    margin = _margin(tally)
    return columns(Box(box.x + margin, box.y + 10, box.w - margin, box.h - 10), len(tally.bars))


def draw_bars(canvas: Canvas, box: Box, tally: Tally, number: Callable[[int], str], foot: float) -> list[Box]:
    """Draw counts in front of the range that chance allows. Returns the labels' places, `foot` high."""
    theme = canvas.theme
    cells = slots(box, tally)
    plot = Box(cells[0].x, cells[0].y, cells[-1].right - cells[0].x, cells[0].h - foot - 3)
    values = ticks(max(max(bar.high, bar.count) for bar in tally.bars) + 1, min(8, int(plot.h // 22)))
    grid(canvas, plot, values, number, _margin(tally))
    unit = plot.h / values[-1]
    for bar, cell in zip(tally.bars, cells, strict=True):
        x, width = cell.centerx, min(_WIDEST_BAR, cell.w * 0.82)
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


def patterned(canvas: Canvas, guest: int, size: tuple[int, int], tone: RGB) -> pygame.Surface:
    """Return a surface filled with a guest's pattern."""
    tile_size = canvas.px(_REPEAT[2] * _PATTERN_SCALE), canvas.px(_REPEAT[3] * _PATTERN_SCALE)
    tile = pygame.Surface(tile_size, 0, 32)
    tile.fill(tone)
    pattern = art(drawing_of(guest, "awning-wide"), tile_size, crop=_REPEAT)
    pattern.set_alpha(_PATTERN_OPACITY)
    tile.blit(pattern)
    cloth = pygame.Surface(size, pygame.SRCALPHA)
    across, down = range(0, size[0], tile.width), range(0, size[1], tile.height)
    cloth.blits([(tile, (x, y)) for x in across for y in down])
    return cloth


def thinned(values: Sequence[float], stretches: int) -> list[int]:
    """The turns worth drawing: both ends, and the lowest and highest of each stretch."""
    size = -(-len(values) // stretches)
    kept = {0, len(values) - 1}
    for start in range(0, len(values), size):
        stretch = range(start, min(start + size, len(values)))
        kept |= {min(stretch, key=values.__getitem__), max(stretch, key=values.__getitem__)}
    return sorted(kept)


@dataclass(frozen=True)
class BandChart:
    """`held[turn][seat]` as stacked bands. `guests` has the seats to draw, the lowest band first.

    The plot's upper edge stands for `top`, or else for all that is held in each turn.
    """

    held: Sequence[Sequence[float]]
    guests: dict[int, int]
    plot: Box
    top: int | None = None

    def across(self, turn: int) -> float:
        return self.plot.x + self.plot.w * turn / max(1, len(self.held) - 1)

    def middle(self, seat: int, turn: int) -> Point:
        band = list(self.guests).index(seat)
        return self.across(turn), sum(self._levels(turn)[band : band + 2]) / 2

    def _levels(self, turn: int) -> list[float]:
        sums = [0.0, *accumulate(self.held[turn][seat] for seat in self.guests)]
        return [self.plot.bottom - self.plot.h * part / max(1, self.top or sums[-1]) for part in sums]

    def draw(self, canvas: Canvas, words: Translator, pins: Sequence[Point] = ()) -> None:
        """The faces keep clear of the `pins`."""
        theme, plot, edges = canvas.theme, self.plot, self._edges()
        for band, guest in enumerate(self.guests.values()):
            _draw_band(canvas, band, guest, [*edges[band], *reversed(edges[band + 1])])
        courses = ("L".join(f"{x - plot.x:.1f} {y - plot.y:.1f}" for x, y in edge) for edge in edges[1:])
        draw_shapes(canvas, plot, line("M" + "M".join(courses), theme.ground, 1.8))
        canvas.panel(plot, None, theme.edge, 1)
        for turn in ticks(len(self.held) - 1, 10):
            if turn < len(self.held):
                label = centred((self.across(turn), plot.bottom + 11), 56, 20)
                canvas.text(words.number(turn), label, Type.FINE, theme.muted, CENTRE)
        taken = [centred(pin, 12, 12) for pin in pins]
        faces = self._faces(edges, taken)
        taken += faces.values()
        for seat, face in faces.items():
            taken += self._draw_name(canvas, words.name(seat), face, taken)
            draw_seal(canvas, self.guests[seat], face.center, _FACE)

    def _draw_name(self, canvas: Canvas, name: str, face: Box, taken: list[Box]) -> list[Box]:
        """Draw a name on either side of the face, if there is room. Returns the room that it took."""
        width = canvas.width_of(name, Type.FINE, bold=True) + 12
        for left in (face.right, face.x - width):
            tag = Box(left, face.centery - 10, width, 20)
            if self.plot.contains(tag) and tag.inflate(-1, 0).collidelist(taken) < 0:
                canvas.panel(tag.union(centred(face.center, 1, 20)), canvas.theme.ground, radius=10)
                canvas.text(name, tag, Type.FINE, align=CENTRE, bold=True)
                return [tag]
        return []

    def _edges(self) -> list[list[Point]]:
        lowest = next(iter(self.guests))
        turns = thinned([held[lowest] for held in self.held], _STRETCHES)
        uprights = [[(self.across(turn), y) for y in self._levels(turn)] for turn in turns]
        if len(uprights) == 1:
            uprights.append([(self.plot.right, y) for _, y in uprights[0]])
        return [list(edge) for edge in zip(*uprights, strict=True)]

    def _faces(self, edges: list[list[Point]], pins: list[Box]) -> dict[int, Box]:
        """Place each seat's face where its band is thickest, and no pin or other face is."""
        room, taken, faces = inset(self.plot, _FACE / 2 + 2), list(pins), {}
        xs = [room.x + room.w * (step + 0.5) / 24 for step in range(24)]
        for seat, (lower, upper) in zip(self.guests, pairwise(edges), strict=True):
            spans = [(x, _height_at(lower, x), _height_at(upper, x)) for x in xs]
            spans.sort(key=lambda span: (round(span[2] - span[1]), abs(span[0] - room.centerx)))
            for x, bottom, top in spans:
                spot = centred((x, min(max((bottom + top) / 2, room.y), room.bottom)), _FACE + 30, _FACE + 9)
                if bottom - top >= _THINNEST_WITH_FACE and spot.collidelist(taken) < 0:
                    taken.append(spot)
                    faces[seat] = centred(spot.center, _FACE, _FACE)
                    break
        return faces


def _height_at(edge: list[Point], x: float) -> float:
    (left, start), (right, end) = next(pair for pair in pairwise(edge) if pair[1][0] > x)
    return start + (end - start) * (x - left) / (right - left)


def _draw_band(canvas: Canvas, band: int, guest: int, outline: list[Point]) -> None:
    theme, corners = canvas.theme, [canvas.at(point) for point in outline]
    xs, ys = zip(*corners, strict=True)
    left, top = min(xs), min(ys)
    size = max(1, max(xs) - left), max(1, max(ys) - top)
    tone = mix(theme.field, theme.muted, _SHADES[(band - 1) % len(_SHADES)]) if band else theme.text
    mask = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.polygon(mask, theme.highlight, [(x - left, y - top) for x, y in corners])
    mask.blit(patterned(canvas, guest, size, tone), special_flags=pygame.BLEND_RGBA_MULT)
    canvas.put(mask, (left, top))
