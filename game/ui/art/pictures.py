"""A board's pictures: built-in ones by name, and its own."""

import io

import pygame

from game.formats.pictures import built_in_pictures, picture_bytes
from game.ui.art.drawings import draw_art, drawings_in
from game.ui.art.inks import Inks
from game.ui.core.boxes import Box, centred
from game.ui.core.canvas import Canvas


def draw_picture(canvas: Canvas, picture: str, box: Box, inks: Inks) -> None:
    """Cropped to fill the box. A built-in one is printed in `inks`."""
    if picture in built_in_pictures():
        draw_art(canvas, built_in_pictures()[picture], box, inks)
    elif picture.startswith("data:"):
        size = canvas.area(box).size
        canvas.put(
            canvas.pictures.get((picture, size), lambda: _filling(picture, size)), canvas.at(box.topleft)
        )
    else:
        canvas.panel(box, (inks.dark, inks.darkest), radius=1)
        size_ = min(box.size) * 0.62
        if picture in drawings_in("fields") and picture != "start":
            draw_art(canvas, f"fields/{picture}", centred(box.center, size_, size_))
        else:
            canvas.icon(picture, box.center, size_ * 0.86, inks.palest)


def _filling(address: str, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.image.load(io.BytesIO(picture_bytes(address)))
    part = pygame.Surface(pygame.Rect((0, 0), size).fit(whole.get_rect()).size, pygame.SRCALPHA)
    part.blit(whole, whole.get_rect(center=part.get_rect().center))
    return pygame.transform.smoothscale(part, size)
