"""A city on the tour's map: a medal until it has given a star, and then a luggage sticker."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

import pygame

from game.formats.tours import TourStop
from game.formats.visit import TourVisit
from game.text.translator import Translator
from game.ui.art.drawings import art, draw_art
from game.ui.art.inks import Inks, inks_of
from game.ui.art.pictures import draw_picture
from game.ui.art.props import moved, radial, rays
from game.ui.art.shapes import draw_glow, draw_oval, draw_polygon, draw_shapes
from game.ui.art.tilting import tilted
from game.ui.core.boxes import Box, Cutter, Point, centred, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.paint.colours import RGB
from game.ui.core.paint.icons import tinted
from game.ui.core.paint.svg import paint

Stars = tuple[bool, ...]

_CUTS = (
    ("round", -6),
    ("shield", 5),
    ("arch", 6),
    ("round", -5),
    ("octagon", 4),
    ("shield", -7),
    ("arch", 3),
    ("octagon", -4),
)
_MIST, _MIST_DEPTH = (127, 155, 208), (16, 32, 60)
_LONGEST_NAME = 124


class City(NamedTuple):
    name: str
    picture: str
    inks: Inks


def city_of(words: Translator, stop: TourStop | TourVisit) -> City:
    return City(words.line(stop.city), stop.picture, inks_of(stop.colour))


def draw_city_poster(canvas: Canvas, city: City, box: Box) -> None:
    """Draw a city's poster on paper, with its name below it."""
    canvas.panel(box, canvas.theme.text, radius=1.5)
    cut = Cutter(inset(box, box.w / 36))
    strip = cut.bottom(max(16, box.h / 7.5)).move(0, box.w / 72)
    draw_picture(canvas, city.picture, cut.rest, city.inks)
    _draw_name(canvas, city, strip, max(12, strip.h * 0.62), city.inks.darkest)


def draw_star(canvas: Canvas, centre: Point, size: float, earned: bool, colour: RGB) -> None:
    name, pixels = "tour/star" if earned else "tour/star-empty", (canvas.px(size),) * 2
    canvas.image(
        canvas.pictures.get((name, pixels, colour), lambda: tinted(art(name, pixels), colour)), centre
    )


def _draw_stars(canvas: Canvas, centre: Point, size: float, stars: Stars) -> None:
    for index, earned in enumerate(stars):
        x = centre[0] + (index - (len(stars) - 1) / 2) * (size + 1.6)
        draw_star(canvas, (x, centre[1]), size, earned, canvas.theme.text if earned else canvas.theme.muted)


def _cut_out(canvas: Canvas, city: City, box: Box, cut: str) -> pygame.Surface:
    """The city's poster, as it shows through a sticker's window."""
    poster = centred(box.center, box.w, box.h * 0.88).move_to(y=box.y) if cut != "disc" else box

    def fill(on: Canvas) -> None:
        on.rule(box, city.inks.darkest)
        draw_picture(on, city.picture, poster, city.inks)

    picture = canvas.painted(box, fill)
    name, crop = ("round", (8, 8, 124, 124)) if cut == "disc" else (cut, None)
    picture.blit(
        art(f"tour/sticker-{name}-window", picture.size, crop=crop), special_flags=pygame.BLEND_RGBA_MULT
    )
    return picture


def _misty(picture: pygame.Surface) -> pygame.Surface:
    grey = pygame.transform.grayscale(picture)
    grey.fill(_MIST, special_flags=pygame.BLEND_RGB_MULT)
    grey.fill(_MIST_DEPTH, special_flags=pygame.BLEND_RGB_ADD)
    return grey


def _name_width(canvas: Canvas, city: City, size: float) -> float:
    width = canvas.width_of(city.name.upper(), size, role="sign") / canvas.pictures.text_scale
    return min(width, _LONGEST_NAME * size / 12)


def _draw_name(canvas: Canvas, city: City, box: Box, size: float, colour: RGB) -> None:
    """Shortened if need be, as the ticket has all of it."""
    name, size = canvas.shortened(city.name.upper(), box), size / canvas.pictures.text_scale
    canvas.text(name, box.move(0, 1.3), size, colour, CENTRE, role="sign")


def _forked(box: Box, depth: float) -> list[Point]:
    left, right = (box.x + depth, box.centery), (box.right - depth, box.centery)
    return [box.topleft, box.topright, right, box.bottomright, box.bottomleft, left]


def _tapered(box: Box, depth: float) -> list[Point]:
    return [box.topleft, box.topright, (box.right - depth, box.bottom), (box.x + depth, box.bottom)]


def draw_medal(canvas: Canvas, city: City, centre: Point, is_open: bool, lit: bool, is_last: bool) -> None:
    """One that is not open yet lies in the mist."""
    theme, box = canvas.theme, centred((0, 0), 150, 124)

    def paint_medal(on: Canvas) -> None:
        disc = centred((0, -6.7), 58.7, 58.7)
        if is_last:
            laurel = pygame.transform.grayscale(art("props/laurel", (on.px(92),) * 2))
            laurel.fill(theme.pale, special_flags=pygame.BLEND_RGB_MULT)
            on.image(laurel, (0, -13.3))
        for rim, colour in ((0, theme.ink), (2, theme.text if lit else city.inks.main), (4.3, theme.ink)):
            draw_oval(on, inset(disc, rim), colour)
        view = _cut_out(on, city, inset(disc, 5.3), "disc")
        on.image(view if is_open else _misty(view), disc.center)
        plate = centred((0, 21.3), _name_width(on, city, 12) + 15, 18.7)
        draw_polygon(on, _tapered(centred((0, 36), 50.7, 13.3), 4), theme.ink)
        on.panel(plate, theme.text if is_open else theme.ink, radius=4, cut=True)
        _draw_name(on, city, inset(plate, 3, 0), 12, theme.ink if is_open else theme.pale)
        _draw_stars(on, (0, 35.3), 11.5, (False,) * 3)

    with _placeless(canvas):
        canvas.image(canvas.kept(("medal", city, is_open, lit, is_last), box, paint_medal), centre)


@contextmanager
def _placeless(canvas: Canvas) -> Iterator[None]:
    """What is painted round the origin and shown elsewhere has no place for its texts."""
    first = len(canvas.texts_drawn)
    yield
    canvas.texts_drawn[first:] = [one._replace(box=Box()) for one in canvas.texts_drawn[first:]]


def draw_radiance(canvas: Canvas, centre: Point, radius: float = 80) -> None:
    light = canvas.theme.accent_light
    fading = radial("fade", (0, 0), radius, (0.5, paint(light), 0.95), (1, paint(light), 0))
    burst = rays(28, radius, light).replace(paint(light), "url(#fade)")
    draw_glow(canvas, centred(centre, 2.2 * radius, 2.2 * radius), light, 0.4)
    draw_shapes(canvas, centred(centre, 2 * radius, 2 * radius), moved(fading + burst, radius, radius))


def draw_gold_medal(canvas: Canvas, city: City, centre: Point, is_open: bool) -> None:
    theme = canvas.theme

    def paint_medal(on: Canvas) -> None:
        disc = centred((0, -12), 93.3, 93.3)
        for rim, colour in ((0, theme.ink), (2, theme.accent), (6.7, theme.ink)):
            draw_oval(on, inset(disc, rim), colour)
        view = _cut_out(on, city, inset(disc, 8), "disc")
        on.image(view if is_open else _misty(view), disc.center)
        ribbon = centred((0, 29.3), max(97, _name_width(on, city, 14.7) + 26), 22.7)
        draw_polygon(on, _forked(ribbon.inflate(3.4, 1.6), 6.4), theme.ink)
        draw_polygon(on, _forked(inset(ribbon, 0.6), 6), theme.accent)
        _draw_name(on, city, inset(ribbon, 7, 0), 14.7, theme.ink)

    with _placeless(canvas):
        canvas.image(
            canvas.kept(("gold medal", city, is_open), centred((0, 0), 190, 124), paint_medal), centre
        )


def city_sticker(
    canvas: Canvas, city: City, number: int, stars: Stars, helped: bool, size: float = 1
) -> pygame.Surface:
    """`number` chooses its cut and its tilt. A small lamp notes that a star was won with help."""
    theme, (cut, tilt) = canvas.theme, _CUTS[number % len(_CUTS)]

    def paint_sticker(on: Canvas) -> None:
        paper = Box(-46.7, -54, 93.3, 93.3)
        draw_art(on, f"tour/sticker-{cut}", paper)
        on.image(_cut_out(on, city, paper, cut), paper.center)
        ribbon = centred((0, 22), max(88, _name_width(on, city, 12) + 20), 18.7)
        tab = _tapered(Box(-29.3, 31.3, 58.7, 19.3), 6)
        draw_polygon(on, _tapered(Box(-30.3, 30, 60.7, 21.4), 6.6), theme.text)
        draw_polygon(on, [(x * 0.97, y - 0.6) for x, y in tab], city.inks.darkest)
        draw_polygon(on, _forked(ribbon, 4.7), theme.text)
        _draw_name(on, city, inset(ribbon, 5, 0), 12, city.inks.darkest)
        _draw_stars(on, (0, 40.3), 14.4, stars)
        if helped:
            draw_help_mark(on, (34, -38))

    def sticker() -> pygame.Surface:
        large = copy(canvas)
        large.scale *= size
        with _placeless(canvas):
            return tilted(large, centred((0, 0), 150, 112), tilt, paint_sticker, 3.3)

    return canvas.pictures.get(("city sticker", city, number, stars, helped, size), sticker)


def draw_help_mark(canvas: Canvas, centre: Point) -> None:
    canvas.panel(centred(centre, 22, 22), canvas.theme.text, canvas.theme.ink, 11, 1.2)
    canvas.icon("bulb", centre, 14, canvas.theme.ink)
