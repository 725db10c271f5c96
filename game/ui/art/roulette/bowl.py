"""The drawings that make up the roulette wheel, as SVG shapes round the origin; the rim's radius is 100.

Each function gives its layers from the bottom up, so that they can be rendered one at a time.
"""

import math
from collections.abc import Iterator, Sequence

from game.ui.art.palette import BRASS, BRASS_LIGHT, GOLD, INK, IVORY_DARK
from game.ui.art.props import around, disc, line, linear, radial, rays, shape
from game.ui.core.boxes import Point
from game.ui.core.paint.colours import RGB, WHITE, mix
from game.ui.core.paint.svg import paint

REACH = 106.0  # with the shadow
TRACK = 92.0
DEFLECTORS = 84.6
ROTOR = 81.0
NUMBERS = 73.4
POCKETS = 60.0
_NUMBERS_IN = 66.0
_CONE = 54.0


def polar(radius: float, bearing: float) -> Point:
    """Bearings are degrees clockwise from the top."""
    return radius * math.sin(math.radians(bearing)), -radius * math.cos(math.radians(bearing))


def wedge(inner: float, outer: float, bearing: float, width: float) -> str:
    """Path data for a piece of a ring."""
    first, last = bearing - width / 2, bearing + width / 2
    corners = polar(outer, first), polar(outer, last), polar(inner, last), polar(inner, first)
    a, b, c, d = (f"{x:.2f} {y:.2f}" for x, y in corners)
    return f"M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"


def _ring(inner: float, outer: float, fill: str) -> str:
    return (
        f'<circle r="{(inner + outer) / 2}" fill="none" stroke="{fill}" stroke-width="{outer - inner:.2f}"/>'
    )


def bowl() -> Iterator[str]:
    yield f'<circle cx="1.4" cy="4.2" r="100" fill="{paint(INK)}" opacity=".4"/>'
    wood = radial("w", (0, 0), 97, (0.8, "#1e0f0c", 1), (0.9, "#6a3620", 1), (1, "#3a1c12", 1))
    yield wood + _ring(ROTOR - 1, 98, "url(#w)")
    rim = linear("r", (-70, -100), (70, 100), (0, "#fff0bc", 1), (0.5, paint(GOLD), 1), (1, paint(BRASS), 1))
    yield rim + _ring(97, 99.8, "url(#r)") + _ring(86.7, 87.4, paint(BRASS))
    star = shape("M0-95L1.1-93.1 3-92 1.1-90.9 0-89-1.1-90.9-3-92-1.1-93.1Z", GOLD)
    deflector = shape(f"M-3 {-DEFLECTORS}l3-1.3 3 1.3-3 1.3Z", BRASS)
    yield around(star, 8) + around(deflector, 8, 22.5)


def rotor(colours: Sequence[RGB]) -> Iterator[str]:
    """Everything that turns, but for the numerals."""
    step = 360 / len(colours)
    yield "".join(
        shape(wedge(_NUMBERS_IN, ROTOR + 1, i * step, step), colour)
        + shape(wedge(_CONE - 1, _NUMBERS_IN, i * step, step), mix(colour, INK, 0.35))
        for i, colour in enumerate(colours)
    )
    frets = shape(f"M-.27 {-ROTOR}h.54V{-_NUMBERS_IN}h-.54Z", GOLD)
    frets += shape(f"M-.27 {-_NUMBERS_IN}h.54V{-_CONE}h-.54Z", mix(GOLD, INK, 0.35))
    yield around(frets, len(colours), step / 2)
    cone = radial("c", (0, 0), 60, (0, "#a9683a", 1), (1, "#4a2414", 1))
    yield f'{cone}<circle r="{_CONE}" fill="url(#c)"/>'
    yield rays(12, _CONE, GOLD, 0.3) + around(line("M0 0V-31", GOLD, 3.5) + disc(0, -33, 4.5, GOLD), 4, 30)


def fittings() -> Iterator[str]:
    """What lies over the rotor and stays put. Its rings also hide the turning picture's edges."""
    rings = (ROTOR - 0.6, ROTOR + 1.1), (_NUMBERS_IN - 0.5, _NUMBERS_IN + 0.5), (_CONE - 1, _CONE + 0.4)
    hub = radial("h", (-3.5, -4), 15, (0, "#fff6d2", 1), (0.5, paint(GOLD), 1), (1, paint(BRASS), 1))
    yield "".join(_ring(*ring, paint(GOLD)) for ring in rings) + f'{hub}<circle r="11" fill="url(#h)"/>'


def highlight(step: float) -> str:
    """A lit frame round the top pocket, and a pointer on the track above it."""
    frame, pointer = wedge(_CONE, ROTOR + 0.4, 0, step + 1.6), "M-6-96H6L0-85Z"
    glow = f'<g opacity=".45">{line(frame, BRASS_LIGHT, 3.4)}</g>'
    return glow + line(frame, WHITE, 1.3) + line(pointer, INK, 1.6) + shape(pointer, BRASS_LIGHT)


def ball() -> str:
    """Radius 3.8, with its shadow."""
    shadow = f'<circle cx=".6" cy="1" r="4" fill="{paint(INK)}" opacity=".55"/>'
    return shadow + disc(0, 0, 3.8, IVORY_DARK) + disc(-0.4, -0.5, 3.1, WHITE)
