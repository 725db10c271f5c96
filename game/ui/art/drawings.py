"""The drawings in assets/art, at any size and in any inks."""

import re
from functools import cache, lru_cache

import pygame

from game.formats.shipped import ASSETS
from game.ui.art.inks import Inks, reinked, toned
from game.ui.art.props import drawing
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas

Crop = tuple[float, float, float, float]

_FOLDER = ASSETS / "art"
_SMALL = 200  # pixels; below this, curves show their corners unless oversampled
_LARGEST_SCALED = 330  # pixels, of a poster


@cache
def drawings_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_FOLDER / folder).glob("*.svg")))


@lru_cache(maxsize=256)
def _source(name: str) -> tuple[float, float, str]:
    markup = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    head = re.search(r'<svg[^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>', markup)
    assert head, name
    return float(head[1]), float(head[2]), markup[head.end() : markup.rindex("</svg>")]


def shapes_of(name: str) -> str:
    return _source(name)[2]


def size_of(name: str) -> tuple[float, float]:
    return _source(name)[:2]


def rendered(shapes: str, crop: Crop, size: tuple[int, int]) -> pygame.Surface:
    if max(size) > _SMALL:
        return drawing(shapes, crop, size)
    return pygame.transform.smoothscale(drawing(shapes, crop, (2 * size[0], 2 * size[1])), size)


def art(
    name: str, size: tuple[int, int], inks: Inks | None = None, crop: Crop | None = None
) -> pygame.Surface:
    """The part `crop` of a drawing, or else the middle that fills `size`."""
    shapes = _source(name)[2]
    return rendered(reinked(shapes, inks) if inks else shapes, crop or _middle(name, size), size)


def toned_art(name: str, size: tuple[int, int], inks: Inks) -> pygame.Surface:
    """A drawing of many colours, in these inks alone."""
    return rendered(toned(_source(name)[2], inks), _middle(name, size), size)


@lru_cache(maxsize=20)
def _large_poster(name: str, inks: Inks) -> pygame.Surface:
    width, height, _ = _source(name)
    return art(name, (round(2 * width), round(2 * height)), inks)


def poster_art(name: str, size: tuple[int, int], inks: Inks) -> pygame.Surface:
    """A poster is shown at many small sizes, a dozen at once, so all are scaled down from one picture."""
    if max(size) > _LARGEST_SCALED:
        return art(name, size, inks)
    large = _large_poster(name, inks)
    seen = pygame.Rect([round(2 * length) for length in _middle(name, size)])
    return pygame.transform.smoothscale(large.subsurface(seen.clip(large.get_rect())), size)


def _middle(name: str, size: tuple[int, int]) -> Crop:
    width, height, _ = _source(name)
    scale = min(width / size[0], height / size[1])
    return (width - size[0] * scale) / 2, (height - size[1] * scale) / 2, size[0] * scale, size[1] * scale


def draw_art(
    canvas: Canvas,
    name: str,
    box: Box,
    inks: Inks | None = None,
    opacity: float = 1.0,
    crop: Crop | None = None,
) -> None:
    size = canvas.px(box.w), canvas.px(box.h)
    picture = canvas.pictures.get((name, size, inks, crop), lambda: art(name, size, inks, crop))
    canvas.put(picture, canvas.at(box.topleft), opacity)
