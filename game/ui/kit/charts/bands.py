"""One band a player, stacked over the turns of a game. Each has its guest's pattern, face and name."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import pygame

from game.text.translator import Translator
from game.ui.art.guests import draw_seal
from game.ui.art.props import line
from game.ui.art.shapes import draw_shapes
from game.ui.core.boxes import Box, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import mix
from game.ui.core.theme import Type
from game.ui.kit.charts.axes import ticks
from game.ui.kit.charts.patterns import patterned

_STRETCHES = 90
_FACE = 30
_THINNEST_WITH_FACE = 6
_SHADES = (0.3, 0.85, 0.0, 0.55)  # neighbours differ in lightness as well as in pattern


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
    """Of `held[turn][seat]`. `guests` has the seats to draw, the lowest band first.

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
        """On either side of the face, if there is room. Returns the room that it took."""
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
        """By seat: each where its band is thickest, and no pin or other face is."""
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
