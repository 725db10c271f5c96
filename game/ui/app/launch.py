"""Opening the window."""

from pathlib import Path

import pygame

from game.formats.records import Record
from game.storage.settings import load_settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.app.display import Display, NoDisplay
from game.ui.app.loop import play

__all__ = ["NoDisplay", "launch"]


def launch(record: Record | None, words: Translator, source: Path | None = None) -> int:
    """`source` is the file that `record` came from, or else a board to open. Only a save is written to."""
    settings = load_settings()
    display = Display(words("title.casino_royal"), settings)
    try:
        play(App(display.surface, settings, words), display, record, source)
    finally:
        pygame.display.quit()
    return 0
