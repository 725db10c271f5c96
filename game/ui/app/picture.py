"""A picture of the board scene, made without a window."""

import io

import pygame

from game.formats.records import Record
from game.play.match import Match
from game.storage.settings import Settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.scenes.navigation import new_table
from game.ui.table.scene import Controller


def picture(record: Record, size: tuple[int, int], words: Translator) -> bytes:
    """As a PNG."""
    app = App(pygame.Surface(size, depth=32), Settings(muted=True), words)
    table = new_table(app, Controller(Match(record)))
    question = table.match.state.question
    app.stack.reset(table)
    if question and not question.by_chance:
        table.ask(question)
    app.draw()
    png = io.BytesIO()
    pygame.image.save(app.frame.surface, png, "png")
    return png.getvalue()
