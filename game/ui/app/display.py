"""The real window."""

import contextlib
import os

import pygame

from game.storage.settings import Settings
from game.ui.art.logos import app_icon

SMALLEST = (960, 540)


class NoDisplay(Exception):
    pass


class Display:
    def __init__(self, title: str, settings: Settings) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            # With no display SDL quietly takes a driver that shows nothing.
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise NoDisplay
            desktop = pygame.display.get_desktop_sizes()[0]
            size = min(settings.width, desktop[0]), min(settings.height, desktop[1])
            self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplay from error
        self.window.minimum_size = SMALLEST
        self.window.set_icon(app_icon(64))
        self.full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen and not self.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self.full_screen and not full_screen:
            self.window.set_windowed()
        self.full_screen = full_screen

    def point(self, at_control: bool) -> None:
        with contextlib.suppress(pygame.error):  # not every video driver has cursors
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if at_control else pygame.SYSTEM_CURSOR_ARROW)

    def events(self) -> list[pygame.Event]:
        """With the pointer in pixels: on a high-DPI screen the window counts in larger points."""
        events = pygame.event.get()
        if any(event.type == pygame.DROPFILE for event in events):
            # While a file is dragged, the window is not told where the pointer is.
            pointer = pygame.Vector2(pygame.mouse.get_pos(desktop=True)) - self.window.position
            events.insert(0, pygame.Event(pygame.MOUSEMOTION, pos=pointer, rel=(0, 0), buttons=(0, 0, 0)))
        for event in events:
            if hasattr(event, "pos"):
                density = self.surface.width / self.window.size[0]
                event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return events
