"""The wordmarks and illustrations in assets/art."""

from functools import lru_cache

import pygame

from game.formats.shipped import ASSETS
from game.ui.core.paint.svg import render_fine


@lru_cache(maxsize=6)
def logo(game: str, width: int) -> pygame.Surface:
    """The game's name on one line, 8:1."""
    return _drawing(f"{game}_logo", (width, round(width / 8)))


@lru_cache(maxsize=2)
def app_icon(size: int) -> pygame.Surface:
    return _drawing("app_icon", (size, size))


def _drawing(name: str, size: tuple[int, int]) -> pygame.Surface:
    return render_fine((ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8"), size)
