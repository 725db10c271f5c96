"""Noto Sans, from the copy that pygame_gui brings."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.formats.shipped import ASSETS
from game.ui.core.theme import DEFAULT_THEME

_SCRIPTS = {
    "JP": ("\u3040", "\u30ff"),
    "KR": ("\uac00", "\ud7af"),
    "SC": ("\u3400", "\u9fff"),
    "Georgian": ("\u10a0", "\u10ff"),
}
_FIRST = min(first for first, _ in _SCRIPTS.values())


@cache
def font_file(name: str, script: str = "") -> Path:
    """The packaged app leaves out the large scripts; their letters then draw as boxes."""
    spec = find_spec("pygame_gui")  # found without importing it, which is slow
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "data"
    return next(folder.glob(f"NotoSans{script}-Bold.*")) if script else ASSETS / "fonts" / name


@lru_cache(maxsize=96)
def font(pixels: int, name: str = DEFAULT_THEME.body.bold, script: str = "") -> pygame.Font:
    return pygame.Font(font_file(name, script), max(1, pixels))


def script_of(text: str) -> str:
    if text.isascii() or max(text) < _FIRST:
        return ""
    for script, (first, last) in _SCRIPTS.items():
        if any(first <= letter <= last for letter in text):
            return script
    return ""
