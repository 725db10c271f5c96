"""A solid die with rounded edges, seen straight on in any attitude. x is right, y down, z to the viewer."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Vector2, Vector3

from game.ui.art.dice.faces import PIPS, Faces, emblem, face_colour, pips
from game.ui.art.dice.mesh import REACH, Mesh, rounded_cube
from game.ui.art.props import trimmed, turned
from game.ui.core.boxes import Point
from game.ui.core.paint.blitting import place
from game.ui.core.paint.colours import RGB, WHITE, mix

# Where the die's own x, y and z point.
Attitude = tuple[Vector3, Vector3, Vector3]

_ZOOM = 2
_TURN = 10  # degrees between the kept turns of an emblem
_SLIVER, _FACING = 0.08, 0.9  # how much of a face is seen: too little to mark, and enough to be read
_LIGHT = Vector3(-0.32, -0.48, 0.82).normalize()
_CIRCLE = [(math.cos(i * math.tau / 28), math.sin(i * math.tau / 28)) for i in range(28)]
_DARK, _LIT = (128, 114, 88), (253, 246, 226)
_TONES = [mix(_DARK, _LIT, i / 60) for i in range(61)] + [mix(_LIT, WHITE, i / 4) for i in range(1, 5)]


def prepare(faces: Faces, size: int) -> Iterator[None]:
    """Turn the emblems ahead of time, one per step."""
    for face, degrees in product(faces, range(0, 90, _TURN)):
        yield
        _kept_turn(face, size, degrees)


def arranged(faces: Faces, front: str) -> Faces:
    """The faces as front, right, bottom, top, left and back, with the list's two ends opposite."""
    index = faces.index(front)
    return (front, *(face for i, face in enumerate(faces) if i not in (index, 5 - index)), faces[5 - index])


def resting(sides: Faces, attitude: Attitude, size: int) -> pygame.Surface:
    """A die of edge `size`. It is drawn enlarged and shrunk, as pygame's polygons are jagged."""
    edge, picture = size * _ZOOM, _room_for(size, _ZOOM)
    middle = Vector2(picture.get_rect().center)
    _body(picture, middle, attitude, edge, rounded_cube(4))
    for face, frame in _in_view(sides, attitude):
        if face in PIPS:
            _drilled_pips(picture, middle, face, frame, edge)
        else:
            _emblem(picture, middle, face, frame, edge, 1, in_motion=False)
    return pygame.transform.smoothscale_by(picture, 1 / _ZOOM)


def moving(sides: Faces, attitude: Attitude, size: int, scale: float) -> pygame.Surface:
    """A die of edge `size` × `scale` with fewer facets, of which only the outline is smoothed."""
    edge, picture, mesh = size * scale, _room_for(size * scale), rounded_cube(1)
    middle = Vector2(picture.get_rect().center)
    points, tones = _body(picture, middle, attitude, edge, mesh)
    for start, end, one, other in mesh.seams:
        if (tones[one] is None) != (tones[other] is None):
            pygame.draw.aaline(picture, tones[one] or tones[other] or _DARK, points[start], points[end])
    for face, frame in _in_view(sides, attitude):
        if face in PIPS:
            _flat_pips(picture, middle, face, frame, edge)
        else:
            _emblem(picture, middle, face, frame, size, scale, in_motion=True)
    return picture


def _room_for(edge: float, zoom: int = 1) -> pygame.Surface:
    width = (2 * math.ceil(edge * REACH) + 2) * zoom
    picture = pygame.Surface((width, width), pygame.SRCALPHA)
    picture.fill((*_DARK, 0))  # what a soft edge is mixed with
    return picture


def _in_view(sides: Faces, attitude: Attitude) -> list[tuple[str, Attitude]]:
    """Each face with its own across, down and out."""
    x, y, z = attitude
    frames = (x, y, z), (-z, y, x), (x, -z, y), (x, z, -y), (z, y, -x), (-x, y, -z)
    return [(face, frame) for face, frame in zip(sides, frames, strict=True) if frame[2].z > _SLIVER]


def _body(
    target: pygame.Surface, middle: Vector2, attitude: Attitude, edge: float, mesh: Mesh
) -> tuple[list[Point], list[RGB | None]]:
    """Returns where the vertices are, and the tones of the facets in view."""
    right, down, view = (Vector3(row) for row in zip(*attitude, strict=True))
    light = Vector3([axis.dot(_LIGHT) for axis in attitude])
    (x, y), to_x, to_y = middle, (right * edge).dot, (down * edge).dot
    xs, ys = map(x.__add__, map(to_x, mesh.vertices)), map(y.__add__, map(to_y, mesh.vertices))
    points: list[Point] = list(zip(map(int, xs), map(int, ys), strict=True))
    facing, lit = view.dot, light.dot
    tones = [_tone(lit(normal)) if facing(normal) > 0 else None for normal in mesh.normals]
    for corners, tone in zip(mesh.facets, tones, strict=True):
        if tone:
            pygame.draw.polygon(target, tone, corners(points))
    return points, tones


def _tone(lit: float) -> RGB:
    """Ivory glows a little, so the shade never reaches black."""
    return _TONES[int(22.5 + 40.5 * lit)] if lit > -0.5 else _DARK


def _drilled_pips(picture: pygame.Surface, middle: Vector2, face: str, frame: Attitude, edge: float) -> None:
    across, down, normal = (axis.xy * edge for axis in frame)
    outline = [across * x + down * y for x, y in _CIRCLE]
    colour = face_colour(face)
    lip = mix(_tone(frame[2].dot(_LIGHT)), WHITE, 0.6)
    # Colour, radius and offset: the lit lip, the pip, and the far wall of its hollow.
    coats = (lip, 1.03, 0.1), (colour, 1, 0), (mix(colour, WHITE, 0.12), 0.5, 0.3)
    for ((x, y), radius), (tone, share, shift) in product(pips(face), coats):
        spot = middle + normal / 2 + across * x + down * y
        spot += Vector2(0.5, 1) * (shift * radius * edge * frame[2].z)
        pygame.draw.polygon(picture, tone, [spot + point * (radius * share) for point in outline])


def _flat_pips(target: pygame.Surface, middle: Vector2, face: str, frame: Attitude, edge: float) -> None:
    across, down, normal = (axis.xy * edge for axis in frame)
    spots = pips(face)
    width = 2 * spots[0][1] * edge
    level = pygame.transform.smoothscale(
        _dot(face_colour(face)), (max(1, round(width * frame[2].z)), max(1, round(width)))
    )
    pip = turned(level, -normal.angle)
    corner = middle + normal / 2 - Vector2(pip.size) / 2 + (0.5, 0.5)
    target.fblits([(pip, corner + across * x + down * y) for (x, y), _ in spots])


@cache
def _dot(colour: RGB) -> pygame.Surface:
    dot = pygame.Surface((48, 48), pygame.SRCALPHA)
    dot.fill((*colour, 0))
    pygame.draw.circle(dot, colour, (24, 24), 24)
    return dot


def _emblem(
    target: pygame.Surface,
    middle: Vector2,
    face: str,
    frame: Attitude,
    size: int,
    scale: float,
    in_motion: bool,
) -> None:
    """A tilted face is only squeezed along its slope: turn that level, squeeze, and turn it back."""
    across, down, normal = frame
    slope = math.degrees(math.atan2(-down.z, -across.z))
    # The first turn is a kept one of less than a quarter, and the second makes up the difference.
    quarters, kept = divmod(round(slope / _TURN) * _TURN, 90)
    level = (_kept_turn if in_motion else _turned_emblem)(face, size, kept)
    wide, tall = (1, normal.z) if quarters % 2 else (normal.z, 1)
    squeezed = pygame.transform.smoothscale(
        level, (max(1, round(level.width * scale * wide)), max(1, round(level.height * scale * tall)))
    )
    turn = pygame.transform.rotate if in_motion and normal.z < _FACING else turned
    centre = middle + normal.xy * (size * scale / 2)
    place(target, turn(squeezed, slope - kept - normal.xy.angle), (centre.x, centre.y))


def _turned_emblem(face: str, size: int, degrees: int) -> pygame.Surface:
    return trimmed(turned(emblem(face, size), degrees))


_kept_turn = lru_cache(maxsize=64)(_turned_emblem)
