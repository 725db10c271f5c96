"""One line of text: how wide it is, and its letters along a baseline."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.core.paint.colours import RGB
from game.ui.core.text.fonts import font
from game.ui.core.theme import DEFAULT_THEME

_WORD_SPACES = {DEFAULT_THEME.headline.bold: 0.29}  # in em, where the font's own runs words together
_WORDS = re.compile("[^ \u00a0]+|.")


class Style(NamedTuple):
    font_name: str
    pixels: int
    spacing: float = 0  # between letters, in em


class Ink(NamedTuple):
    """`y` is the picture's top, from the baseline."""

    picture: pygame.Surface
    x: int
    y: int


@lru_cache(maxsize=4096)
def width(text: str, style: Style) -> int:
    face = font(style.pixels, style.font_name)
    return face.size(text)[0] + round(_added(text, style))


def _added(text: str, style: Style) -> float:
    added = max(0, len(text) - 1) * style.spacing * style.pixels
    if space := _WORD_SPACES.get(style.font_name):
        own = font(style.pixels, style.font_name).size(" ")[0]
        added += (text.count(" ") + text.count("\u00a0")) * (space * style.pixels - own)
    return added


def inks(text: str, style: Style, colour: RGB) -> list[Ink]:
    face = font(style.pixels, style.font_name)
    parts = text if style.spacing else _WORDS.findall(text) if style.font_name in _WORD_SPACES else [text]
    found, end = [], 0
    for part in parts:
        end += len(part)
        if part.isspace() or not face.size(part)[0]:
            continue  # SDL refuses to render a text of no width
        picture = face.render(part, True, colour)
        # Placed by its right end, which keeps the kerning with what came before.
        found.append(Ink(picture, width(text[:end], style) - picture.width, -_ascent(face, part, picture)))
    return found


def _ascent(face: pygame.Font, text: str, picture: pygame.Surface) -> int:
    """SDL makes a picture taller for what reaches beyond the font's line, and does not say at which end."""
    if (grown := picture.height - face.size(" ")[1]) <= 0:
        return face.get_ascent()
    lowest = min((letter[2] for letter in face.metrics(text) if letter), default=0)
    return face.get_ascent() + max(0, grown - max(0, face.get_descent() - lowest))


@lru_cache(maxsize=256)
def cap_height(font_name: str, pixels: int) -> int:
    return font(pixels, font_name).render("H", True, "white").get_bounding_rect(96).height
