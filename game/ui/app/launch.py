"""Opening the window."""

import gc
from pathlib import Path

import pygame

from game.formats.records import Record
from game.storage.settings import Settings, damaged_settings_folder, read_settings
from game.text.problems import cause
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
    settings, problems = read_settings()
    display = open_display(words("title.casino_royal"), settings)
    try:
        app = App(display.surface, settings, words)
        if problems:
            line, why, folder = problems[0].place.line, cause(words, problems[0]), damaged_settings_folder()
            app.notify(words("pause.damaged", line=line, why=why, path=folder), warning=True)
        play(app, display, record, source)
    finally:
        pygame.display.quit()
    return 0
