"""The shape of a die: a cube of edge 1 with rounded edges."""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise, product
from operator import itemgetter
from typing import NamedTuple

from pygame import Vector3

from game.ui.core.boxes import Point

_ROUNDING = 0.14
_FLAT = 0.5 - _ROUNDING
# No part of a die is further from its centre.
REACH = _FLAT * math.sqrt(3) + _ROUNDING


class Mesh(NamedTuple):
    vertices: list[Vector3]
    normals: list[Vector3]  # of the facets
    facets: list[Callable[[list[Point]], tuple[Point, ...]]]  # each picks its corners from all vertices
    seams: list[tuple[int, int, int, int]]  # two vertices, and the facets that meet between them


@cache
def rounded_cube(steps: int) -> Mesh:
    """Each side is a grid: one flat middle, and `steps` strips that bend half-way round each edge."""
    bend = [(_FLAT, math.tan(math.pi / 4 * i / steps)) for i in range(steps + 1)]
    stations = [(-flat, -lean) for flat, lean in reversed(bend)] + bend
    numbers: dict[tuple[tuple[float, float], ...], int] = {}
    quads = []
    for axis, sign in product(range(3), (-1, 1)):
        for (a, b), (c, d) in product(pairwise(stations), repeat=2):
            corners = [
                (*spot[:axis], (sign * _FLAT, sign * stations[-1][1]), *spot[axis:])
                for spot in ((a, c), (a, d), (b, d), (b, c))
            ]
            quads.append([numbers.setdefault(corner, len(numbers)) for corner in corners])
    leans = [Vector3([lean for _, lean in corner]).normalize() for corner in numbers]
    meeting: dict[tuple[int, int], list[int]] = {}
    for facet, quad in enumerate(quads):
        for ends in pairwise([*quad, quad[0]]):
            meeting.setdefault((min(ends), max(ends)), []).append(facet)
    return Mesh(
        [Vector3([flat for flat, _ in corner]) + leans[i] * _ROUNDING for corner, i in numbers.items()],
        [sum((leans[i] for i in quad), Vector3()).normalize() for quad in quads],
        [itemgetter(*quad) for quad in quads],
        [(*ends, one, other) for ends, (one, other) in meeting.items()],
    )
