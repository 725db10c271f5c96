"""Opening the window."""

from pathlib import Path

import pygame

from game.formats.records import Record
from game.storage.settings import load_settings
from game.text.translator import Translator
from game.ui.art.logos import CREST, begin_crests
from game.ui.canvas import scale_of
from game.ui.display import Display, NoDisplay
from game.ui.memory import settle_memory

__all__ = ["NoDisplay", "launch"]


def launch(record: Record | None, words: Translator, source: Path | None = None) -> int:
    """`source` is the file that `record` came from. It is written to only if it is one of the saves."""
    settle_memory()
    settings = load_settings()
    display = Display(words("title.casino_royal"), settings)
    try:
        if record is None:  # the menu's dearest pictures are drawn while the scenes are loaded
            begin_crests(round(CREST * scale_of(display.surface)))
        from game.ui.app import App
        from game.ui.loop import play

        settle_memory()  # again, for the code that has come since
        play(App(display.surface, settings, words), display, record, source)
    finally:
        pygame.display.quit()
    return 0
