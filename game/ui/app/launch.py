"""Opening the window."""

import gc
from pathlib import Path

import pygame

from game.formats.records import Record
from game.storage.settings import Settings, load_settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.app.display import Display, NoDisplay
from game.ui.app.loop import play

__all__ = ["NoDisplay", "launch", "open_display"]


def open_display(title: str, settings: Settings) -> Display:
    gc.freeze()  # or the collector would hold up a frame now and then to go through all the modules
    return Display(title, settings)


def launch(record: Record | None, words: Translator, source: Path | None = None) -> int:
    """`source` is the file that `record` came from, or else a board to open. Only a save is written to."""
    settings = load_settings()
    display = open_display(words("title.casino_royal"), settings)
    try:
        play(App(display.surface, settings, words), display, record, source)
    finally:
        pygame.display.quit()
    return 0
