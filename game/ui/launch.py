"""Opening the window, and the loop that runs the app in it."""

import pygame

from game.files.records import Record
from game.files.settings import load_settings
from game.text.words import Words
from game.ui.app import App
from game.ui.display import Display, NoDisplay
from game.ui.scenes.games import open_table

__all__ = ["NoDisplay", "launch"]

_FRAMES_A_SECOND = 60


def launch(record: Record | None, words: Words) -> int:
    settings = load_settings()
    display = Display(words("title.casino_royal"), settings)
    app = App(display.surface, settings, words)
    if record:
        open_table(app, record)
    try:
        run(app, display)
    finally:
        app.stack.pop(app.stack.scenes[0])
        app.apply_settings()
        app.sounds.close()
        pygame.display.quit()
    return 0


def run(app: App, display: Display) -> None:
    clock, size, pointing = pygame.Clock(), display.surface.size, False
    while app.running:
        display.set_full_screen(app.settings.full_screen)
        events, surface = display.events(), display.surface
        if surface.size != size or surface is not app.page.surface:
            size = surface.size
            app.resize(surface)
            if not display.full_screen:
                app.settings.width, app.settings.height = display.window.size
        if app.step(clock.get_time() / 1000, events):
            display.window.flip()
            hovered = app.page.find(app.input.attention.hovered)
            if pointing != bool(hovered and hovered.usable):
                pointing = not pointing
                display.point(pointing)
        clock.tick(_FRAMES_A_SECOND)
