"""Opening the window, and the loop that runs the app in it."""

from pathlib import Path

import pygame

from game.files.records import Record
from game.files.saves.folder import saves_folder
from game.files.settings import load_settings
from game.text.crash import apology
from game.text.words import Words
from game.ui.app import App
from game.ui.display import Display, NoDisplay
from game.ui.memory import settle_memory
from game.ui.scenes.apology import Apology
from game.ui.scenes.games import open_table

__all__ = ["NoDisplay", "launch"]

_FRAMES_A_SECOND = 60
# When nothing has happened for this many frames, it is enough to look for input less often.
_QUIET_FRAMES, _LOOKS_A_SECOND = 15, 25


def launch(record: Record | None, words: Words, source: Path | None = None) -> int:
    """`source` is the file that `record` came from. It is written to only if it is one of the saves."""
    settle_memory()
    settings = load_settings()
    display = Display(words("title.casino_royal"), settings)
    app = App(display.surface, settings, words)
    try:
        if record:
            is_save = source and source.resolve().parent == saves_folder().resolve()
            open_table(app, record, saves_folder() / source.resolve().name if source and is_save else None)
        _run_to_the_end(app, display)
    finally:
        app.stack.clear()
        app.apply_settings()
        app.sounds.close()
        pygame.display.quit()
    return 0


def _run_to_the_end(app: App, display: Display) -> None:
    while app.running:
        try:
            run(app, display)
        except Exception as error:
            if app.stack.scenes and isinstance(app.stack.top, Apology):
                raise  # the window itself is broken
            app.start_afresh(Apology(app, apology(app.words, error)))


def run(app: App, display: Display) -> None:
    clock, size, pointing = pygame.Clock(), display.surface.size, False
    quiet = 0
    while app.running:
        display.set_full_screen(app.settings.full_screen)
        events, surface = display.events(), display.surface
        if surface.size != size or surface is not app.page.surface:
            size = surface.size
            app.resize(surface)
            if not display.full_screen:
                app.settings.width, app.settings.height = display.window.size
        quiet = 0 if events or app.chores else quiet + 1
        if app.step(clock.get_time() / 1000, events):
            quiet = 0
            display.window.flip()
            hovered = app.page.find(app.input.attention.hovered)
            if pointing != bool(hovered and hovered.usable):
                pointing = not pointing
                display.point(pointing)
        app.use_spare_time()
        clock.tick(_FRAMES_A_SECOND if quiet < _QUIET_FRAMES else _LOOKS_A_SECOND)
