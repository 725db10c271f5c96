"""What the dice, the wheel and the cards share: shapes, gradients and turning."""

import re
from functools import cache

import pygame

from game.formats.shipped import ASSETS
from game.ui.art.palette import INK
from game.ui.core.boxes import Point
from game.ui.core.paint.colours import RGB
from game.ui.core.paint.svg import paint, render_svg

# Position along the gradient, colour, opacity.
Stop = tuple[float, str, float]


def drawing(body: str, box: tuple[float, float, float, float], size: tuple[int, int]) -> pygame.Surface:
    """The part `box` (left, top, width, height) of some SVG shapes, filling `size` pixels."""
    left, top, width, height = box
    fit = f"scale({size[0] / width:.5f} {size[1] / height:.5f}) translate({-left} {-top})"
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {size[0]} {size[1]}">'
    return render_svg(f'{head}<g transform="{fit}">{body}</g></svg>', size)


def reinked(shapes: str, inks: dict[str, RGB]) -> str:
    """All at once, so that two inks can change places."""
    return re.sub(r"#\w+", lambda ink: paint(inks[ink[0]]) if ink[0] in inks else ink[0], shapes)


@cache
def shipped(name: str) -> str:
    """The shapes of an SVG file in assets, to be set into another drawing."""
    markup = (ASSETS / f"{name}.svg").read_text(encoding="utf-8")
    return markup[markup.index(">", markup.index("<svg")) + 1 : markup.rindex("</svg>")]


def shape(path: str, colour: RGB, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{paint(colour)}" opacity="{opacity}"/>'


def line(path: str, colour: RGB, width: float) -> str:
    stroke = f'stroke="{paint(colour)}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {stroke}/>'


def disc(x: float, y: float, radius: float, colour: RGB) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{paint(colour)}"/>'


def oval_shadow(x: float, y: float, across: float, deep: float) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{deep}" fill="{paint(INK)}" opacity=".35"/>'


def moved(shapes: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{shapes}</g>'


def mirrored(shapes: str) -> str:
    return f'{shapes}<g transform="scale(-1 1)">{shapes}</g>'


def around(shapes: str, count: int, start: float = 0) -> str:
    """Copies turned evenly about the origin."""
    return "".join(f'<g transform="rotate({start + 360 * i / count:.3f})">{shapes}</g>' for i in range(count))


def rays(count: int, radius: float, colour: RGB, opacity: float = 1) -> str:
    """A sunburst round the origin, with gaps as wide as its rays."""
    tips = [pygame.Vector2(0, -radius).rotate((i - 0.5) * 180 / count) for i in range(2 * count)]
    edges = zip(tips[::2], tips[1::2], strict=True)
    return shape("".join(f"M0 0L{a.x:.2f} {a.y:.2f} {b.x:.2f} {b.y:.2f}Z" for a, b in edges), colour, opacity)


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


def silhouette(picture: pygame.Surface, colour: RGB, alpha: int = 255) -> pygame.Surface:
    flat = picture.copy()
    flat.fill((0, 0, 0, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    flat.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return flat


def turned(image: pygame.Surface, degrees: float, scale: float = 1.0) -> pygame.Surface:
    """Turned anticlockwise. `rotozoom` smooths only inside the picture, so it gets a clear margin."""
    padded = pygame.Surface((image.get_width() + 4, image.get_height() + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, degrees, scale)
