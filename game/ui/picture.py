"""A picture of the board scene, made without a window."""

import io

import pygame

from game.files.records import Record
from game.files.settings import Settings
from game.text.words import Words
from game.ui.app import App
from game.ui.scenes.games import open_table


def picture(record: Record, size: tuple[int, int], words: Words) -> bytes:
    """As a PNG."""
    app = App(pygame.Surface(size, depth=32), Settings(muted=True), words)
    open_table(app, record).sit_for_picture()
    app.draw()
    png = io.BytesIO()
    pygame.image.save(app.page.surface, png, "png")
    return png.getvalue()
