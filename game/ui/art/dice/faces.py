"""What is on a die's faces, and a flat face to pick."""

from functools import lru_cache

import pygame

from game.ui.art.palette import INK, RED
from game.ui.art.props import drawing, linear, radial
from game.ui.core.boxes import Point
from game.ui.core.paint.blitting import place
from game.ui.core.paint.colours import RGB
from game.ui.core.paint.icons import icon

Faces = tuple[str, ...]
PIPS: Faces = ("1", "2", "3", "4", "5", "6")

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SPOTS = {
    "1": ((0, 0),),
    "2": ((1, -1), (-1, 1)),
    "3": ((1, -1), (0, 0), (-1, 1)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": (*_CORNERS, (-1, 0), (1, 0)),
}
_COLOURS = {
    "hearts": RED,
    "diamonds": RED,
    "anchor": (24, 62, 128),
    "sun": (200, 104, 8),
    "crown": (160, 108, 14),
}


def pips(face: str) -> list[tuple[Point, float]]:
    """Each pip's centre and radius, in edges from the middle of the face. An emblem has none."""
    radius = 0.125 if face == "1" else 0.088
    return [((x * 0.22, y * 0.23), radius) for x, y in _SPOTS.get(face, ())]


def face_colour(face: str) -> RGB:
    return RED if face == "1" else _COLOURS.get(face, INK)


def emblem(face: str, size: int) -> pygame.Surface:
    """The mark on a face without pips, for a die of edge `size`."""
    return icon(face, round(size * 0.7), face_colour(face))


@lru_cache(maxsize=32)
def die_face(face: str, size: int) -> pygame.Surface:
    shapes = (
        linear("e", (-25, -50), (25, 50), (0, "#fff", 1), (0.5, "#e9dfc4", 1), (1, "#ad9d76", 1))
        + radial("f", (-18, -24), 95, (0, "#fffdf5", 1), (1, "#ebe0c2", 1))
        + '<rect x="-50" y="-50" width="100" height="100" rx="18" fill="url(#e)"/>'
        + '<rect x="-45.5" y="-46.5" width="91" height="91" rx="15" fill="url(#f)"/>'
        + "".join(_pip(x * 100, y * 100, radius * 100, face_colour(face)) for (x, y), radius in pips(face))
    )
    picture = drawing(shapes, (-50, -50, 100, 100), (size, size))
    if face not in PIPS:
        place(picture, emblem(face, size), (size / 2, size / 2))
    return picture


def _pip(x: float, y: float, radius: float, colour: RGB) -> str:
    """Drilled: the lower lip and the far wall of the hollow catch the light."""
    return (
        f'<circle cx="{x + 0.4}" cy="{y + 0.9}" r="{radius + 0.3}" fill="#fff"/>'
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="#{bytes(colour).hex()}"/>'
        f'<circle cx="{x + radius / 5}" cy="{y + radius * 0.3}" r="{radius / 2}" fill="#fff" opacity=".12"/>'
    )
