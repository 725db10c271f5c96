"""A solid die with rounded edges, seen straight on in any attitude. x is right, y down, z to the viewer."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product

import pygame
from pygame import Vector3

from game.ui.art.dice import PIPS, Faces, emblem, face_colour, pips
from game.ui.art.palette import RGB, WHITE, mix
from game.ui.art.props import place, turned

# Where the die's own x, y and z point.
Attitude = tuple[Vector3, Vector3, Vector3]
# Vertices, and each facet's corners and normal.
_Mesh = tuple[list[Vector3], list[tuple[list[int], Vector3]]]

_ZOOM = 2
_TURN = 10  # degrees between the kept turns of an emblem
_ROUNDING = 0.14
_FLAT = 0.5 - _ROUNDING
# No part of a die is further from its centre, in edges.
REACH = _FLAT * math.sqrt(3) + _ROUNDING
_LIGHT = Vector3(-0.32, -0.48, 0.82).normalize()
_CIRCLE = [(math.cos(i * math.tau / 28), math.sin(i * math.tau / 28)) for i in range(28)]
_DARK, _LIT = (128, 114, 88), (253, 246, 226)
_TONES = [mix(_DARK, _LIT, i / 60) for i in range(61)] + [mix(_LIT, WHITE, i / 4) for i in range(1, 5)]


def prepare(faces: Faces, size: int) -> Iterator[None]:
    """Turn the emblems ahead of time, one per step."""
    for face, degrees in product(faces, range(0, 90, _TURN)):
        yield
        _turned_emblem(face, size, degrees)


def arranged(faces: Faces, front: str) -> Faces:
    """The faces as front, right, bottom, top, left and back, with the list's two ends opposite."""
    index = faces.index(front)
    return (front, *(face for i, face in enumerate(faces) if i not in (index, 5 - index)), faces[5 - index])


def render(sides: Faces, attitude: Attitude, size: int, scale: float, fine: bool) -> pygame.Surface:
    """A die of edge `size` × `scale`. It is drawn enlarged and shrunk, as pygame's polygons are jagged."""
    width = 2 * math.ceil(size * scale * REACH) + 2
    canvas = pygame.Surface((width * _ZOOM, width * _ZOOM), pygame.SRCALPHA)
    canvas.fill((*_DARK, 0))
    edge = size * scale * _ZOOM
    _body(canvas, attitude, edge, _mesh(4 if fine else 1))
    x, y, z = attitude
    frames = (x, y, z), (-z, y, x), (x, -z, y), (x, z, -y), (z, y, -x), (-x, y, -z)
    seen = [(face, frame) for face, frame in zip(sides, frames, strict=True) if frame[2].z > 0.08]
    for face, frame in seen:
        if face in PIPS:
            _pips(canvas, face, frame, edge, fine)
        elif fine and face == sides[0]:
            _emblem(canvas, face, frame, size * _ZOOM, scale)
    picture = pygame.transform.smoothscale(canvas, (width, width))
    for face, frame in seen:
        if face not in PIPS and not (fine and face == sides[0]):  # softer, but a quarter of the work
            _emblem(picture, face, frame, size, scale)
    return picture


@cache
def _mesh(steps: int) -> _Mesh:
    """Each side is a grid: one flat middle, and `steps` strips that bend half-way round each edge."""
    bend = [(_FLAT, math.tan(math.pi / 4 * i / steps)) for i in range(steps + 1)]
    stations = [(-flat, -lean) for flat, lean in reversed(bend)] + bend
    vertices: list[Vector3] = []
    normals, facets = [], []
    count = len(stations)
    for axis, sign in product(range(3), (-1, 1)):
        first = len(vertices)
        for across, down in product(stations, stations):
            parts = [across, down]
            parts.insert(axis, (sign * _FLAT, sign))
            normals.append(Vector3([lean for _, lean in parts]).normalize())
            vertices.append(Vector3([flat for flat, _ in parts]) + normals[-1] * _ROUNDING)
        for (a, b), (c, d) in product(pairwise(range(count)), repeat=2):
            corners = [first + row * count + column for row, column in ((a, c), (a, d), (b, d), (b, c))]
            facets.append((corners, sum((normals[i] for i in corners), Vector3()).normalize()))
    return vertices, facets


def _body(canvas: pygame.Surface, attitude: Attitude, edge: float, mesh: _Mesh) -> None:
    right, down, view = (Vector3([axis[i] for axis in attitude]) for i in range(3))
    light = Vector3([axis.dot(_LIGHT) for axis in attitude])
    middle = canvas.width / 2
    to_x, to_y = (right * edge).dot, (down * edge).dot
    points = [(middle + to_x(v), middle + to_y(v)) for v in mesh[0]]
    for corners, normal in mesh[1]:
        if normal.dot(view) > 0:
            pygame.draw.polygon(canvas, _tone(normal.dot(light)), [points[i] for i in corners])


def _tone(lit: float) -> RGB:
    """Ivory glows a little, so the shade never reaches black."""
    return _TONES[min(64, max(0, round(22 + 40.5 * lit)))]


def _pips(canvas: pygame.Surface, face: str, frame: Attitude, edge: float, fine: bool) -> None:
    across, down, normal = (axis.xy * edge for axis in frame)
    middle = normal / 2 + canvas.get_rect().center
    outline = [across * x + down * y for x, y in _CIRCLE[:: 1 if fine else 2]]
    colour = face_colour(face)
    lip = mix(_tone(frame[2].dot(_LIGHT)), WHITE, 0.6)
    # Colour, radius and offset: the lit lip, the pip, and the far wall of its hollow.
    coats = (lip, 1.03, 0.1), (colour, 1, 0), (mix(colour, WHITE, 0.12), 0.5, 0.3)
    for (x, y), radius in pips(face):
        centre = middle + across * x + down * y
        for tone, share, shift in coats if fine else coats[1:2]:
            spot = centre + pygame.Vector2(0.5, 1) * (shift * radius * edge * frame[2].z)
            pygame.draw.polygon(canvas, tone, [spot + point * (radius * share) for point in outline])


def _emblem(picture: pygame.Surface, face: str, frame: Attitude, size: int, scale: float) -> None:
    """A tilted face is only squeezed along its slope: turn that level, squeeze, and turn it back."""
    across, down, normal = frame
    slope = math.degrees(math.atan2(-down.z, -across.z))
    # The first turn is a kept one, and the second makes up the difference.
    kept = round(slope / _TURN) * _TURN
    level = pygame.transform.rotate(_turned_emblem(face, size, kept % 90), kept - kept % 90)
    squeezed = pygame.transform.smoothscale(
        level, (max(1, round(level.width * scale * normal.z)), max(1, round(level.height * scale)))
    )
    heading = slope - kept - math.degrees(math.atan2(normal.y, normal.x))
    centre = normal.xy * (size * scale / 2) + picture.get_rect().center
    place(picture, turned(squeezed, heading), (centre.x, centre.y))


@lru_cache(maxsize=80)
def _turned_emblem(face: str, size: int, degrees: int) -> pygame.Surface:
    """Trimmed evenly, so that its middle stays where it is."""
    mark = turned(emblem(face, size), degrees)
    ink = mark.get_bounding_rect()
    spare = min(ink.left, mark.width - ink.right), min(ink.top, mark.height - ink.bottom)
    return mark.subsurface(mark.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy() if ink else mark
