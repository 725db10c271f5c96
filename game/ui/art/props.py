"""What the dice, the wheel and the cards share: gradients, soft shadows and timing."""

from functools import lru_cache
from typing import Any, NamedTuple

import pygame

from game.ui.art.svg import render_svg

Point = tuple[float, float]
# Position along the gradient, colour, opacity.
Stop = tuple[float, str, float]


class Placed(NamedTuple):
    """A part of a prop. `offset` leads from the prop's middle to its own, in pixels."""

    picture: pygame.Surface
    offset: Point = (0, 0)
    opacity: float = 1.0


def drawing(body: str, box: tuple[float, float, float, float], size: tuple[int, int]) -> pygame.Surface:
    """The part `box` (left, top, width, height) of some SVG shapes, filling `size` pixels."""
    left, top, width, height = box
    fit = f"scale({size[0] / width:.5f} {size[1] / height:.5f}) translate({-left} {-top})"
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {size[0]} {size[1]}">'
    return render_svg(f'{head}<g transform="{fit}">{body}</g></svg>', size)


def linear(name: str, start: Point, end: Point, *stops: Stop) -> str:
    line = f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
    return _gradient("linearGradient", name, line, stops)


def radial(name: str, centre: Point, radius: float, *stops: Stop) -> str:
    return _gradient("radialGradient", name, f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}"', stops)


def _gradient(tag: str, name: str, shape: str, stops: tuple[Stop, ...]) -> str:
    body = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )
    return f'<defs><{tag} id="{name}" gradientUnits="userSpaceOnUse" {shape}>{body}</{tag}></defs>'


@lru_cache(maxsize=6)
def soft_shadow(width: int, height: int) -> pygame.Surface:
    """The shadow of a rectangle, with room round it. Blurred tiny and enlarged, as blurs are dear."""
    small = pygame.Surface((48, 48), pygame.SRCALPHA)
    pygame.draw.rect(small, (0, 0, 0, 140), (6, 6, 36, 36), border_radius=4)
    blurred = pygame.transform.gaussian_blur(small, 3)
    return pygame.transform.smoothscale(blurred, (width * 4 // 3, height * 4 // 3))


def place(target: pygame.Surface, image: pygame.Surface, centre: Point, opacity: float = 1.0) -> None:
    """Blit by the centre."""
    blit_faded(target, image, corner_of(image, centre), opacity)


def corner_of(image: pygame.Surface, centre: Point) -> tuple[int, int]:
    return round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)


def blit_faded(target: pygame.Surface, image: pygame.Surface, corner: Point, opacity: float) -> None:
    """Leaves a shared `image` as it was."""
    if opacity < 1:
        image = image.subsurface(image.get_rect())  # shares the pixels, but has an opacity of its own
        image.set_alpha(round(255 * max(0.0, opacity)))
    target.blit(image, corner)


def cover(target: pygame.Surface, picture: pygame.Surface, corner: tuple[int, int] = (0, 0)) -> None:
    """Blit an opaque picture. One that fills the target is copied as bytes, which is a third faster."""
    if target.get_clip() == picture.get_rect(topleft=corner) and _laid_out_alike(target, picture):
        # The stubs know that a view is a buffer only from Python 3.12 on.
        views: list[Any] = [target.get_view("0"), picture.get_view("0")]
        memoryview(views[0])[:] = memoryview(views[1])
    else:
        target.blit(picture, corner)


def _laid_out_alike(target: pygame.Surface, picture: pygame.Surface) -> bool:
    layouts = [(one.size, one.get_pitch(), one.get_masks()) for one in (target, picture)]
    return layouts[0] == layouts[1] and target.get_pitch() == target.width * target.get_bytesize()


def turned(image: pygame.Surface, degrees: float, scale: float = 1.0) -> pygame.Surface:
    """Turned anticlockwise. `rotozoom` smooths only inside the picture, so it gets a clear margin."""
    padded = pygame.Surface((image.get_width() + 4, image.get_height() + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, scale)


def trimmed(image: pygame.Surface) -> pygame.Surface:
    """Without its empty margins, but evenly, so that its middle stays where it is."""
    ink = image.get_bounding_rect()
    spare = min(ink.left, image.width - ink.right), min(ink.top, image.height - ink.bottom)
    return image.subsurface(image.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy() if ink else image


def phase(t: float, start: float, end: float) -> float:
    """How far `t` is from `start` to `end`, held within 0..1."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """The height of a hop: 0 at both ends and 1 half-way."""
    return 4 * share * (1 - share)
