"""What the dice, the wheel and the cards share: gradients, soft shadows and turning."""

from functools import lru_cache

import pygame

from game.ui.core.boxes import Point
from game.ui.core.paint.svg import render_svg

# Position along the gradient, colour, opacity.
Stop = tuple[float, str, float]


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
