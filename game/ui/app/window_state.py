"""Keeps the window and the settings in step: its box, and whether it is maximised or full screen."""

import math
from collections.abc import Iterable

import pygame
from pygame import Rect

from game import clock
from game.storage.settings import Settings
from game.ui.app.placement import centred_on, screen_of, work_areas

# A window manager tells of one change in several events, in any order. Only where they end counts.
SETTLING = 0.3
_LARGE = 0.8  # of a screen's width and height; panels leave a maximised window more
_CHANGES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class WindowState:
    def __init__(self, window: pygame.Window, settings: Settings, screens: list[Rect], box: Rect) -> None:
        self._window, self._settings, self._screens = window, settings, screens
        self._desktop = pygame.display.get_desktop_sizes()
        self._full_screen = self._maximised = self._must_fill = self._returning = False
        self._covered_screen = self._covers_screen()
        self._maximised_size: tuple[int, int] | None = None
        self._settles_at = math.inf
        self._keep(box)
        if settings.full_screen:
            self._switch()
        else:
            self._put_back()

    def update(self, events: Iterable[pygame.Event]) -> None:
        for event in events:
            if event.type in _CHANGES:
                self._settles_at = clock.steady() + SETTLING
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if self._settings.full_screen != self._full_screen:
            self._switch()
        elif clock.steady() >= self._settles_at:
            self.note()

    def note(self) -> None:
        """Take into the settings what has been done to the window."""
        settings, covers = self._settings, self._covers_screen()
        covered, self._covered_screen, self._settles_at = self._covered_screen, covers, math.inf
        if self._returning:  # only now does the window have its frame again, which a position depends on
            self._returning = False
            if not (settings.maximised and self._maximised):
                self._put_back()
            return
        # SDL does not tell of the window manager's own full screen, so the size has to.
        if covers != covered and covers != self._full_screen and not (covers and self._maximised):
            settings.full_screen = covers
        now = Rect(self._window.position, self._window.size)
        if self._must_fill and now.size == self._box.size:  # without a window manager nothing maximises
            screen = screen_of(now, self._screens) or self._screens[0]
            self._window.size, self._window.position, now = screen.size, screen.topleft, screen
            self._covered_screen = self._covers_screen()
        self._must_fill = False
        if not (settings.full_screen or self._full_screen):
            self._maximised &= now in self._screens or self._is_large()
            # A window that comes back from the task bar is "restored", even to its maximised size.
            settings.maximised = self._maximised or now.size == self._maximised_size
            self._maximised_size = now.size if settings.maximised else None
            if not settings.maximised:
                self._keep(now)
        self._follow_to_screen(now)

    def _follow_to_screen(self, now: Rect) -> None:
        """A maximised window can be sent to another screen, and should open there."""
        if self._desktop != pygame.display.get_desktop_sizes():
            self._desktop, self._screens = pygame.display.get_desktop_sizes(), work_areas()
        screen = screen_of(now, self._screens)
        if screen and screen != screen_of(self._box, self._screens):
            self._keep(centred_on(screen, self._box.size))

    def _switch(self) -> None:
        if self._settings.full_screen and self._settles_at < math.inf and not self._returning:
            self._settings.full_screen = False
            self.note()  # a move that has not settled yet
            self._settings.full_screen = True
        self._full_screen = self._settings.full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self._returning = not self._full_screen
        self._settles_at = clock.steady() + SETTLING

    def _put_back(self) -> None:
        if self._window.size != self._box.size:
            self._window.size = self._box.size
        self._window.position = (
            self._box.topleft
        )  # a new window is placed by its frame, and this by its inside
        if self._settings.maximised:
            self._window.maximize()
            self._maximised = self._must_fill = True  # on X11 no event follows
            self._settles_at = clock.steady() + SETTLING

    def _keep(self, box: Rect) -> None:
        settings, self._box = self._settings, box
        settings.left, settings.top, settings.width, settings.height = box

    def _covers_screen(self) -> bool:
        return self._window.size in pygame.display.get_desktop_sizes()

    def _is_large(self) -> bool:
        width, height = self._window.size
        return any(min(width / w, height / h) > _LARGE for w, h in pygame.display.get_desktop_sizes())
