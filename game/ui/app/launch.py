"""Opening the window."""

import sys
from copy import deepcopy
from pathlib import Path

import pygame

from game.formats.records import Record
from game.storage.home import home
from game.storage.settings import Settings, SettingsStore
from game.text.problems import cause
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.app.display import Display
from game.ui.app.loop import play


def open_display(title: str, settings: Settings) -> Display:
    sys.setswitchinterval(0.001)  # a frame gives way to a busy thread many times, each for this long
    return Display(title, settings)


def launch(record: Record | None, words: Translator, source: Path | None = None) -> int:
    """`source` is the file that `record` came from, or else a board to open. Only a save is written to."""
    store = SettingsStore()
    stored = store.load()
    settings = deepcopy(stored)
    display = open_display(words("title.casino_royal"), settings)
    try:
        app = App(display.surface, settings, words)
        app.stored_settings = stored  # the window has filled in its place since
        if store.problems:
            line, why = store.problems[0].place.line, cause(words, store.problems[0])
            app.notify(words("pause.damaged", line=line, why=why, path=home() / "removed"), warning=True)
        elif store.was_restored:
            app.notify(words("pause.restored"), warning=True)
        store.mend()
        play(app, display, record, source)
    finally:
        pygame.display.quit()
    return 0
