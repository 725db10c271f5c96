"""The wordmarks and illustrations in assets/art."""

from functools import lru_cache

import pygame

from game.formats.shipped import ASSETS
from game.ui.art.svg import render_fine
from game.ui.thinking import Thought

CREST = 420  # its width on the menu


@lru_cache(maxsize=6)
def logo(game: str, width: int) -> pygame.Surface:
    """The game's name on one line, 8:1."""
    return _drawing(f"{game}_logo", (width, round(width / 8)))


def crest(game: str, width: int) -> pygame.Surface:
    """The illustration that stands above the name, 4:3."""
    return _crest(game, width).wait()


@lru_cache(maxsize=1)
def begin_crests(width: int) -> None:
    """Each in a thread: the renderer lets other work go on meanwhile."""
    for path in (ASSETS / "art").glob("*_crest.svg"):
        _crest(path.stem.removesuffix("_crest"), width)


@lru_cache(maxsize=3)
def _crest(game: str, width: int) -> Thought[pygame.Surface]:
    return Thought(lambda: _drawing(f"{game}_crest", (width, round(width * 3 / 4))))


@lru_cache(maxsize=2)
def app_icon(size: int) -> pygame.Surface:
    return _drawing("app_icon", (size, size))


def _drawing(name: str, size: tuple[int, int]) -> pygame.Surface:
    return render_fine((ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8"), size)
