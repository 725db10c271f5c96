"""The app's icon."""

import pygame

from game.formats.shipped import ASSETS
from game.ui.core.paint.svg import render_fine


def app_icon(size: int) -> pygame.Surface:
    return render_fine((ASSETS / "art" / "app_icon.svg").read_text(encoding="utf-8"), (size, size))
