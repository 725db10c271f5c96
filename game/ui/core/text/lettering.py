"""Fitting a text into a box: wrap it, shrink it, narrow it, and only then cut it short."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.text.translator import SOFT_HYPHEN
from game.ui.core.paint.colours import RGB
from game.ui.core.text.fonts import font, script_of

LEADING = 1.24
_NARROWEST = 0.72
_NEARLY = 0.85
_PIECES = re.compile(rf"[^ \n\-{SOFT_HYPHEN}]*[ \n\-{SOFT_HYPHEN}]|[^ \n\-{SOFT_HYPHEN}]+")


class TextLayout(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    font_name: str
    width: int
    clipped: bool = False

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.pixels * LEADING)


@lru_cache(maxsize=2048)
def fit(
    text: str, box: tuple[int, int], pixels: int, least: int, font_name: str, spacing: float = 0
) -> TextLayout:
    width, height = box
    text = text[:2000]
    sizes = [*range(pixels, least, -max(1, pixels // 14)), least]
    for size, narrow in [*((size, 1.0) for size in sizes), (least, 0.86), (least, _NARROWEST)]:
        face, rows = font(size, font_name, script_of(text)), max(1, int((height + 2) / (size * LEADING)))
        lines = _wrap(text, face, width / narrow)
        widest = max(_width(face, line) for line in lines)
        if len(lines) <= rows and widest <= width / narrow and (size <= height or size == least):
            return TextLayout(lines, size, font_name, min(widest, width))
    lines = _wrap(text, face, width / _NARROWEST, anywhere=True)
    if clipped := len(lines) > rows:
        lines = *lines[: rows - 1], lines[rows - 1][:-1] + "…"
    return TextLayout(lines, least, font_name, min(width, max(_width(face, line) for line in lines)), clipped)


@lru_cache(maxsize=64)  # a text is often measured first, and then set in a box of that height
def _wrap(text: str, face: pygame.Font, width: float, anywhere: bool = False) -> tuple[str, ...]:
    if "\n" not in text and _width(face, _shown(text)) <= width:
        return (_shown(text),)
    lines, filled = [""], 0
    for piece in _PIECES.findall(text):
        too_long = anywhere and _width(face, _shown(piece)) > width
        for part in piece if too_long else [piece]:
            # Words recur and lines do not, so a line is measured only once its words nearly fill it.
            length = _width(face, part)
            is_full = filled + length > _NEARLY * width and _width(face, _shown(lines[-1] + part)) > width
            if lines[-1].endswith("\n") or (lines[-1] and is_full):
                lines.append("")
                filled = 0
            lines[-1] += part
            filled += length
    return tuple(map(_shown, lines))


@lru_cache(maxsize=4096)
def _width(face: pygame.Font, text: str) -> int:
    return face.size(text)[0]


def _shown(line: str) -> str:
    return line.replace(SOFT_HYPHEN, "").rstrip() + ("-" if line.endswith(SOFT_HYPHEN) else "")


def render(layout: TextLayout, colour: RGB, align: float) -> pygame.Surface:
    """`align` runs from 0, flush left, to 1."""
    face = font(layout.pixels, layout.font_name, script_of("".join(layout.lines)))
    step = layout.pixels * LEADING
    size = max(1, layout.width), round(step * (len(layout.lines) - 1)) + face.get_height()
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for row, text in enumerate(layout.lines):
        if not _width(face, text):
            continue  # SDL refuses to render a text of no width
        line = face.render(text, True, colour)
        if line.width > size[0]:
            line = pygame.transform.smoothscale(line, (size[0], line.height))
        surface.blit(line, (round((size[0] - line.width) * align), round(row * step)))
    return surface
