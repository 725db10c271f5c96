"""The roulette wheel: a rotor that turns, seen through a hole in the picture of the bowl."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame

from game.ui.art.palette import GREEN, INK, IVORY, RED
from game.ui.art.props import drawing, turned
from game.ui.art.roulette import bowl
from game.ui.core.paint.blitting import Placed, place
from game.ui.core.paint.colours import RGB
from game.ui.core.text.fonts import font

ORDER = (
    *(0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10),
    *(5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26),
)
REDS = frozenset((1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36))
STEP = 360 / len(ORDER)
_KEPT_EVERY = 10  # degrees
_BAND_PIXELS = 36_000
_HOLE = bowl.ROTOR  # its jagged edge lies under a gold ring
# Half the width, the top and the bottom of strips that cover the rotor and keep within the rim.
_STRIPS = (45, -82, -68), (65, -68, -50), (82, -50, 50), (65, 50, 68), (45, 68, 82)


def prepare(size: int) -> Iterator[None]:
    """Build the wheel's pictures ahead of time, a slice per step. It may be abandoned half-way."""
    for _ in _parts(size).building:
        yield


def wheel(size: int, angle: float = 0, rest: float = 0) -> list[Placed]:
    """The rotor is turned clockwise by `angle` degrees, on its way to `rest`.

    Turning smoothly is dear, so it is done only for the pose at rest and a few others. Speed hides the cheap
    way from the nearest of those, and the last few degrees hardly disturb the numerals.
    """
    for _ in prepare(size):
        pass
    parts = _parts(size)
    if rest - angle < _KEPT_EVERY / 2:
        rotor, start = _at_rest(size, rest % 360), rest
    else:  # whole quarters make the picture no larger
        kept = round(angle / _KEPT_EVERY) % len(parts.poses)
        rotor, start = parts.poses[kept], kept * _KEPT_EVERY
    if angle != start:
        # Copying fetches it into the processor's cache, row by row. Turning reads it askew, and would wait.
        rotor = pygame.transform.rotate(rotor.copy(), start - angle)
    return [*_without_corners(rotor, size), Placed(parts.bowl)]


@lru_cache(maxsize=1)  # a wheel at rest is made of the same pictures in every frame
def _without_corners(rotor: pygame.Surface, size: int) -> list[Placed]:
    """The rotor's picture is opaque, which spares all blending, but its corners would pass the bowl's rim."""
    x, y = rotor.get_rect().center
    strips = ([round(length * size / 200) for length in strip] for strip in _STRIPS)
    return [
        Placed(rotor.subsurface(x - half, y + top, 2 * half, bottom - top), (0, (top + bottom) / 2))
        for half, top, bottom in strips
    ]


def layer(shapes: str, size: int, reach: float) -> pygame.Surface:
    """Shapes in the bowl's units, on a square that reaches at least `reach` from their origin."""
    half = _half(size, reach)
    edge = half * 200 / size
    return drawing(shapes, (-edge, -edge, 2 * edge, 2 * edge), (2 * half, 2 * half))


def _half(size: int, reach: float) -> int:
    return int(reach * size / 200) + 1


def _colour(number: int) -> RGB:
    if number == 0:
        return GREEN
    return RED if number in REDS else INK


class _Parts:
    """The pictures of one size, complete once `building` is exhausted."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.bowl = pygame.Surface((2 * _half(size, bowl.REACH),) * 2, pygame.SRCALPHA)
        self.rotor = pygame.Surface((2 * _half(size, bowl.ROTOR + 1),) * 2, depth=32)
        self.poses = [self.rotor]  # within a quarter turn
        self.building = self._build()

    def _build(self) -> Iterator[None]:
        yield from self._paint(self.bowl, bowl.bowl(), bowl.REACH)
        pygame.draw.circle(self.bowl, (0, 0, 0, 0), self.bowl.get_rect().center, _HOLE * self.size / 200)
        yield from self._paint(self.bowl, bowl.fittings(), bowl.ROTOR + 2)
        yield from self._paint(self.rotor, bowl.rotor([_colour(number) for number in ORDER]), bowl.ROTOR)
        for index in range(len(ORDER)):
            self._number(index)
            if index % 6 == 0:
                yield
        for angle in range(_KEPT_EVERY, 90, _KEPT_EVERY):
            self.poses.append(_smoothly_turned(self.rotor, angle))
            yield

    def _paint(self, picture: pygame.Surface, layers: Iterator[str], reach: float) -> Iterator[None]:
        """Each layer is rendered in bands, which keeps every step short at any size."""
        half, unit = _half(self.size, reach), 200 / self.size
        rows = max(1, _BAND_PIXELS // (2 * half))
        for shapes, top in product(layers, range(-half, half, rows)):
            box = -half * unit, top * unit, 2 * half * unit, rows * unit
            corner = picture.width // 2 - half, picture.height // 2 + top
            picture.blit(drawing(shapes, box, (2 * half, rows)), corner)
            yield

    def _number(self, index: int) -> None:
        # Set at double size, so that it lands on its spot to half a pixel, and condensed to fit.
        text = font(round(self.size * 0.092)).render(str(ORDER[index]), True, IVORY)
        text = text.subsurface(text.get_bounding_rect())
        text = pygame.transform.smoothscale_by(text, (0.92, 1))
        x, y = (self.rotor.width / 2 + v * self.size / 200 for v in bowl.polar(bowl.NUMBERS, index * STEP))
        half = self.size // 24
        tile = pygame.Surface((4 * half, 4 * half), pygame.SRCALPHA)
        spot = 2 * (half + x % 1), 2 * (half + y % 1)
        place(tile, turned(text, -index * STEP), spot)
        tile.blit(tile.copy())  # bolder, as turning and shrinking thin the strokes
        tile.fill((*IVORY, 0), special_flags=pygame.BLEND_RGBA_MAX)  # or the edges shrink to grey
        self.rotor.blit(pygame.transform.smoothscale_by(tile, 0.5), (int(x) - half, int(y) - half))


@lru_cache(maxsize=2)
def _parts(size: int) -> _Parts:
    return _Parts(size)


@lru_cache(maxsize=2)
def _at_rest(size: int, angle: float) -> pygame.Surface:
    return _smoothly_turned(_parts(size).rotor, angle)


def _smoothly_turned(rotor: pygame.Surface, angle: float) -> pygame.Surface:
    if not angle:
        return rotor
    pose = pygame.Surface(rotor.size, 0, rotor)
    place(pose, pygame.transform.rotozoom(rotor, -angle, 1), pose.get_rect().center)
    return pose
