"""Anker en Zon's cloth, and the stacks of chips that lie on it."""

from functools import lru_cache
from math import ceil

import pygame

from game.formats.pictures.addresses import is_address
from game.ui.art.dice.emblems import emblem
from game.ui.art.drawings import art, drawings_in, rendered
from game.ui.art.guests import drawing_of
from game.ui.art.inks import Inks
from game.ui.art.own_pictures import own_icon
from game.ui.art.palette import INK, IVORY
from game.ui.art.props import disc, line, moved, oval_shadow, reinked, shape, shipped
from game.ui.core.boxes import Box, Point
from game.ui.core.paint.colours import RGB, mix
from game.ui.core.paint.svg import paint

DELFT = Inks((17, 38, 90), (31, 79, 160), (68, 131, 204), (134, 184, 228), (214, 233, 243))
CLARET = Inks((74, 16, 38), (140, 28, 46), (190, 70, 70), (232, 160, 140), (255, 226, 200))
SAILCLOTH, FLAX, PEACH = (243, 228, 192), (220, 197, 149), (247, 168, 104)
ORANGE, RUST = (232, 95, 38), (160, 52, 22)

CLOTH = (1280, 570)  # the drawing's size, with its trestle
CELLS = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (2, 1))  # column and row of each square
LIGHT_SQUARES = 4
HEMS = Box(32, 478, 804, 70), Box(836, 478, 412, 70)

_ACROSS, _DOWN = (0.016, 0.339, 0.661, 0.984), (0.04, 0.5, 0.975)
FOR_DARK = ("anchor", "sun", "crown")
_LEAF = "M0 0C-5-6-4-15 0-24C4-15 5-6 0 0Z"
_SCALLOPS = 38


def _point(across: float, down: float) -> Point:
    return 640 + (across - 0.5) * (1124 + 92 * down), 88 + 390 * down


def _quad(left: float, top: float, right: float, bottom: float) -> str:
    corners = _point(left, top), _point(right, top), _point(right, bottom), _point(left, bottom)
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


def _edges(index: int, margin: float = 0) -> tuple[float, float, float, float]:
    column, row = CELLS[index]
    return (
        _ACROSS[column] + margin,
        _DOWN[row] + 3 * margin,
        _ACROSS[column + 1] - margin,
        _DOWN[row + 1] - 3 * margin,
    )


def square_box(index: int) -> Box:
    """Return a square's box, as wide as the square is halfway down."""
    left, top, right, bottom = _edges(index, 0.004)
    x, end = (_point(edge, (top + bottom) / 2)[0] for edge in (left, right))
    return Box(x, _point(0, top)[1], end - x, _point(0, bottom)[1] - _point(0, top)[1])


def square_outline(index: int, margin: float = 0.004) -> list[Point]:
    left, top, right, bottom = _edges(index, margin)
    return [_point(left, top), _point(right, top), _point(right, bottom), _point(left, bottom)]


def symbol(name: str, inks: Inks, on_dark: bool, fine: bool = True) -> str:
    """Return a square's symbol as SVG, about 100 across, round the origin.

    One that is not painted for its ground lies on a pale disc.
    """
    if name.startswith("pips_"):
        return moved(
            reinked(
                shipped(f"icons/{name}"),
                {"#fff": IVORY if on_dark else inks.dark, "#000": inks.darkest if on_dark else IVORY},
            ),
            -50,
            -50,
        )
    is_painted = f"symbol-{name}" in drawings_in("quay") and on_dark == (name in FOR_DARK)
    if is_painted and (fine or on_dark):
        painted = shipped(f"art/quay/symbol-{name}")
        tones = {"#1F4FA0": inks.dark, "#86B8E4": inks.light} if on_dark else {}
        return moved(reinked(painted, tones), -56, -56)
    return disc(0, 0, 54, IVORY) + moved(emblem(name, IVORY), 0, 0, 0.74) if on_dark else emblem(name, IVORY)


def symbol_picture(name: str, inks: Inks, on_dark: bool, side: int, fine: bool = True) -> pygame.Surface:
    """`symbol` by itself, or a board's own picture."""
    if is_address(name):
        return own_icon(name, side)
    return rendered(symbol(name, inks, on_dark, fine), (-56, -56, 112, 112), (side, side))


def cloth(emblems: tuple[str, ...], inks: Inks, two_hems: bool, dark_side: bool) -> str:
    """Return the cloth as SVG.

    Without a `dark_side`, all six squares are light, on a ground of the cloth's colour.
    """
    light, dark = HEMS
    width = light.w + dark.w
    scallops = f"a{width / _SCALLOPS / 2:.2f} 9 0 0 1 {-width / _SCALLOPS:.2f} 0" * _SCALLOPS
    if dark_side:
        shapes = shape(_quad(0, 0, 1, 1), SAILCLOTH) + shape(_quad(_ACROSS[2], 0, 1, 1), inks.dark)
    else:
        shapes = shape(_quad(0, 0, 1, 1), inks.dark)
        shapes += "".join(shape(_quad(*_edges(index, 0.004)), SAILCLOTH) for index in range(len(CELLS)))
    shapes += shape(f"M{light.x} {light.y}h{width}v76{scallops}Z", ORANGE)
    shapes += shape(f"M{light.x} {light.y}h{width}v{light.h}h{-width}Z", mix(SAILCLOTH, FLAX, 0.2))
    if two_hems:
        shapes += shape(
            f"M{dark.x} {dark.y}h{dark.w}v{dark.h}h{-dark.w}Z", mix(inks.dark, inks.darkest, 0.45)
        )
    shapes += shape(f"M{light.x} {light.y}h{width}v7h{-width}Z", inks.darkest, 0.14)
    shapes += line(f"M{light.x} {light.y}h{width}", IVORY, 1.6)
    return shapes + "".join(
        _square(index, name, inks, dark_side and index >= LIGHT_SQUARES) for index, name in enumerate(emblems)
    )


def _square(index: int, name: str, inks: Inks, on_dark: bool) -> str:
    frame, leaves = (inks.light, inks.main) if on_dark else (inks.dark, inks.light)
    shapes = line(_quad(*_edges(index, 0.004)), frame, 3) + line(_quad(*_edges(index, 0.009)), frame, 1)
    for (x, y), turn in zip(square_outline(index, 0.013), (135, 225, 315, 45), strict=True):
        for more, size in ((0, 1.15), (-33, 0.72), (33, 0.72)):
            place = f"translate({x:.1f} {y:.1f}) rotate({turn + more}) scale({size})"
            shapes += f'<g transform="{place}">{shape(_LEAF, leaves)}</g>'
    if is_address(name):
        return shapes
    x, y = square_box(index).center
    halo = mix(inks.dark, inks.darkest, 0.55) if on_dark else (255, 250, 235)
    shapes += f'<ellipse cx="{x}" cy="{y}" rx="92" ry="81" fill="{paint(halo)}"/>'
    return shapes + moved(symbol(name, inks, on_dark), x, y, 1.42)


def _oval(size: tuple[int, int], fill: RGB | None, edge: RGB | None = None) -> pygame.Surface:
    style = f'fill="{paint(fill) if fill else "none"}"' + (
        f' stroke="{paint(edge)}" stroke-width="2.4"' if edge else ""
    )
    return rendered(f'<ellipse cx="50" cy="26" rx="48.7" ry="24.7" {style}/>', (0, 0, 100, 52), size)


@lru_cache(maxsize=128)
def stack(guest: int, count: int, width: int) -> pygame.Surface:
    """A guest's chips. Their pattern runs down the sides, as each is many copies of its own rim."""
    size, thick = (width, ceil(width * 0.52)), ceil(width / 8)
    rim = art(drawing_of(guest, "chip"), size, crop=(9, 9, 90, 90))
    rim.blit(_oval(size, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MULT)
    seam, pad = _oval(size, None, INK), ceil(width / 10)
    picture = pygame.Surface((width + 2 * pad, size[1] + count * thick + pad), pygame.SRCALPHA)
    picture.blit(rendered(oval_shadow(50, 26, 50, 26), (0, 0, 100, 52), size), (2 * pad, count * thick + pad))
    for level in range(count):
        x, y = pad + (level * 7 % 3 - 1) * (width // 60), (count - level) * thick
        picture.blits(
            [(rim, (x, y)), (seam, (x, y)), *((rim, (x, y - rise)) for rise in range(1, thick + 1))]
        )
    picture.blit(art(drawing_of(guest, "chip"), size, crop=(0, 0, 108, 108)), (x, 0))
    return picture
