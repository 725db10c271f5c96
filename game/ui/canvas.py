"""Drawing in design units, at the window's real size."""

from collections.abc import Callable, Hashable
from copy import copy
from functools import partial
from typing import NamedTuple

import pygame

from game.ui.art import icons, lettering, panels, props
from game.ui.art.felt import felt, lacquer
from game.ui.art.palette import BRASS, FELT, IVORY, RGB
from game.ui.art.panels import Fill, Paint
from game.ui.art.sprites import Sprites
from game.ui.boxes import Box, Point, centred

DESIGN = (1280, 720)
WIDEST, TALLEST = 1480, 960
SMALLEST_TEXT = 12
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
GILDED = None


class Written(NamedTuple):
    """A text as it was drawn, for checking legibility."""

    text: str
    box: Box
    clipped: bool
    colour: RGB | None


class Canvas:
    """The window is at least 1280 by 720 units. `frame` is the part of it that scenes fill."""

    def __init__(self, surface: pygame.Surface, sprites: Sprites) -> None:
        self.surface = surface
        self.sprites = sprites
        self.scale = min(surface.width / DESIGN[0], surface.height / DESIGN[1])
        self.whole = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.frame = centred(self.whole.center, min(self.whole.w, WIDEST), min(self.whole.h, TALLEST))
        self.origin = (0, 0)
        self.written: list[Written] = []
        self.panels: list[pygame.Rect] = []  # where they lie, so that a tip can be wiped off again

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 1 else 1

    def at(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) - self.origin[0], round(point[1] * self.scale) - self.origin[1]

    def area(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.at(box.topleft), (self.px(box.w), self.px(box.h)))

    def image(self, picture: pygame.Surface, centre: Point, opacity: float = 1.0) -> None:
        props.place(self.surface, picture, self.at(centre), opacity)

    def icon(self, name: str, centre: Point, size: float, colour: RGB | None = GILDED) -> None:
        pixels = self.px(size)
        self.image(icons.icon(name, pixels, colour) if colour else icons.gilded(name, pixels), centre)

    def panel(
        self, box: Box, fill: Fill | None, edge: Paint | None = None, radius: float = 10, line: float = 1
    ) -> None:
        area = self.area(box)
        look = area.size, self.px(radius), fill, edge, self.px(line)
        self.surface.blit(self.sprites.get(look, lambda: panels.panel(*look)), area)
        self.panels.append(area)

    def rule(self, box: Box, colour: RGB = BRASS) -> None:
        self.surface.fill(colour, self.area(box))

    def felt(self, box: Box, radius: float = 14, colour: RGB = FELT) -> None:
        area = self.area(box)
        cloth = self.sprites.get(("felt", area.size, colour), lambda: felt(area.size, colour))
        panels.blit_rounded(self.surface, cloth, area, self.px(radius))

    def lacquer(self) -> None:
        size = self.area(self.whole).size
        props.cover(self.surface, self.sprites.get("lacquer", lambda: lacquer(size)), self.at((0, 0)))

    def setting(self, text: str, width: float, height: float, size: float, bold: bool) -> lettering.Setting:
        least = self.px(min(size, SMALLEST_TEXT))
        return lettering.fit(
            text, (self.px(width), self.px(height)), self.px(size * self.sprites.text_scale), least, bold
        )

    def measure(self, text: str, width: float, size: float = 16, bold: bool = False) -> Point:
        """The room that a text takes when it is wrapped to `width`."""
        setting = self.setting(text, width, 2000, size, bold)
        return setting.width / self.scale, setting.height / self.scale

    def text(
        self,
        text: str,
        box: Box,
        size: float = 16,
        colour: RGB | None = IVORY,
        align: float = LEFT,
        *,
        bold: bool = False,
        drop: float = 0.5,
        keep: bool = True,
    ) -> Box:
        """Draw `text` inside `box`, `drop` of the way down. Returns where the letters are.

        Do not `keep` a text that lasts one frame: it would push others out of the cache.
        """
        setting = self.setting(text, box.w, box.h, size, bold)
        width, height = setting.width / self.scale, setting.height / self.scale
        used = Box(box.x + (box.w - width) * align, box.y + (box.h - height) * drop, width, height)
        render = partial(lettering.render, setting, colour, align)
        picture = self.sprites.get((setting, colour, align), render) if keep else render()
        self.surface.blit(picture, picture.get_rect(midleft=self.at(used.midleft)))
        self.written.append(Written(text, used, setting.clipped, colour))
        return used

    def changing(self, paint: Callable[["Canvas"], object]) -> None:
        """A part that changes while the scene round it stands still. Nothing else may lie on top of it."""
        paint(self)

    def painted(self, box: Box, paint: Callable[["Canvas"], object], opaque: bool = False) -> pygame.Surface:
        """What `paint` draws within `box`, as a picture of its own."""
        area, part = self.area(box), copy(self)
        part.surface = (
            pygame.Surface(area.size, 0, self.surface)
            if opaque
            else pygame.Surface(area.size, pygame.SRCALPHA)
        )
        part.origin = area.x + self.origin[0], area.y + self.origin[1]
        paint(part)
        return part.surface

    def holds(self, key: Hashable, box: Box) -> bool:
        """Whether `cached` has this picture at hand."""
        return self.sprites.holds((key, self.area(box).size))

    def cached(
        self, key: Hashable, box: Box, paint: Callable[["Canvas"], object], opaque: bool = False
    ) -> None:
        """Paint once for each `key`, which must hold all that the picture depends on."""
        area = self.area(box)
        picture = self.sprites.get((key, area.size), lambda: self.painted(box, paint, opaque))
        if opaque:
            props.cover(self.surface, picture, area.topleft)
        else:
            self.surface.blit(picture, area)
