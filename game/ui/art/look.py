"""A board's own backdrop and cloth, kept dark enough for pale words."""

import pygame

from game.formats.pictures.built_in import BACKDROPS
from game.ui.art.drawings import art, draw_art
from game.ui.art.inks import BLUE, Inks
from game.ui.art.pictures import draw_picture
from game.ui.art.props import linear
from game.ui.art.shapes import draw_shapes
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas
from game.ui.core.paint.colours import BLACK, RGB, WHITE, contrast, from_hex, mix
from game.ui.core.paint.svg import paint

_CLOTH_CONTRAST = 7.5  # with white, which leaves 4.5 for the dimmer inks that are written on a cloth
_TOWN = (0, 62, 888, 466)  # without the top of its sky, its horizon is near the bay's


def cloth_inks(colour: str) -> Inks:
    """`dark` is the cloth itself."""
    cloth = from_hex(colour)
    while contrast(cloth, WHITE) < _CLOTH_CONTRAST:
        cloth = mix(cloth, BLACK, 0.04)
    return Inks(mix(cloth, BLACK, 0.5), cloth, *(mix(cloth, WHITE, share) for share in (0.25, 0.55, 0.85)))


def cloth_tones(canvas: Canvas, colour: str | None) -> tuple[RGB, RGB, RGB]:
    """Under the lamp, beside it, and at the rim."""
    if colour is None:
        return canvas.theme.cloth_light, canvas.theme.cloth, canvas.theme.cloth_dark
    cloth = cloth_inks(colour).dark
    return cloth, mix(cloth, BLACK, 0.16), mix(cloth, BLACK, 0.45)


def draw_backdrop(canvas: Canvas, backdrop: str, box: Box) -> None:
    """A photo or a poster is dimmed, most of all at the top, where the headline is."""
    if backdrop == "town" and box.w > 2 * box.h:
        _draw_wide_town(canvas, box)
    elif backdrop in BACKDROPS:
        draw_art(canvas, BACKDROPS[backdrop], box)
    else:
        draw_picture(canvas, backdrop, box, BLUE)
        night = paint(canvas.theme.ground)
        shade = linear(
            "shade", (0, 0), (0, box.h), (0.24, night, 0.74), (0.46, night, 0.25), (1, night, 0.55)
        )
        draw_shapes(canvas, box, f'{shade}<rect width="{box.w}" height="{box.h}" fill="url(#shade)"/>')


def _draw_wide_town(canvas: Canvas, box: Box) -> None:
    """Its houses go on in mirror image, as a crop would lose the church and the mill."""
    width, height = size = canvas.px(box.w), canvas.px(box.h)

    def wide() -> pygame.Surface:
        town = art(BACKDROPS["town"], (round(height * _TOWN[2] / _TOWN[3]), height), crop=_TOWN)
        mirrored, left = pygame.transform.flip(town, True, False), (width - town.width) // 2
        picture = pygame.Surface(size)
        picture.blits(
            [(mirrored, (left - town.width, 0)), (town, (left, 0)), (mirrored, (left + town.width, 0))]
        )
        return picture

    canvas.put(canvas.pictures.get(("wide town", size), wide), canvas.at(box.topleft))
