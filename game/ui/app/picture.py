"""A picture of the board scene, made without a window."""

import io

import pygame

from game.formats.records import Record
from game.play.match import Match
from game.storage.settings import Settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.scenes.games import TABLES


def picture(record: Record, size: tuple[int, int], words: Translator) -> bytes:
    """As a PNG."""
    app = App(pygame.Surface(size, depth=32), Settings(muted=True), words)
    table = TABLES[record.board.game](app, Match(record))
    table.sit_for_picture()
    app.stack.reset(table)
    app.draw()
    png = io.BytesIO()
    pygame.image.save(app.frame.surface, png, "png")
    return png.getvalue()
