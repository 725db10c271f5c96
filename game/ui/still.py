"""During a beat most of the picture stands still. That part is drawn once, and the beat on top of it."""

from collections.abc import Callable, Hashable

import pygame

from game.ui.art.props import cover
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.scenes.beat import Beat
from game.ui.scenes.table_dialog import TableDialog
from game.ui.stack import Stack


class _Background(Page):
    """All that lies behind a beat. Its changing parts are set aside, to be drawn in every frame."""

    def __init__(self, page: Page, stack: Stack, beat: Beat) -> None:
        super().__init__(page.surface, page.sprites, page.attention)
        self._stack, self._beat = stack, beat
        self.changing_parts: list[Callable[[Canvas], object]] = []

    def changing(self, paint: Callable[[Canvas], object]) -> None:
        self.changing_parts.append(paint)

    def paint(self, sheet: pygame.Surface) -> None:
        self.surface, self.controls, self.written, self.changing_parts = sheet, [], [], []
        if isinstance(self._beat, TableDialog):
            self._beat.draw_around(self)
        else:
            self._stack.draw(self, below=self._beat)

    def state(self) -> Hashable:
        """What its looks depend on. Pointing at something that cannot be used lights nothing."""
        usable = {control.key for control in self.controls if control.usable}
        lit = [key if key in usable else None for key in vars(self.attention).values()]
        return self._stack.changes, self._beat.words, *lit


class Still:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._background: _Background | None = None
        self._state: Hashable = None
        # Where the last frame differs from the background.
        self._reach = pygame.Rect()
        self._panels: list[pygame.Rect] = []

    def forget(self) -> None:
        self._background = None

    def draw(self, page: Page) -> None:
        """The same picture and controls as `Stack.draw` gives. The surface must still hold the last frame."""
        beat = self._stack.top
        if not isinstance(beat, Beat) or (beat.opaque and not isinstance(beat, TableDialog)):
            self._stack.draw(page)
            return
        if self._background is None or self._background.state() != self._state:
            self._background, self._reach = _Background(page, self._stack, beat), page.surface.get_rect()
        background = self._background
        self._wipe(page.surface, page.sprites.sheet(background, page.surface, background.paint))
        # The page's list of panels goes on growing, with the tips and notices that the app lays on top.
        self._state, self._reach, self._panels = background.state(), page.area(beat.reach(page)), page.panels
        page.controls += background.controls
        page.written += background.written
        for paint in background.changing_parts:
            paint(page)
        if isinstance(beat, TableDialog):
            beat.draw_inside(page, beat.inside(page))
        else:
            beat.draw(page)

    def _wipe(self, surface: pygame.Surface, sheet: pygame.Surface) -> None:
        if self._reach.contains(surface.get_rect()):
            cover(surface, sheet)
            return
        for area in (self._reach, *self._panels):
            surface.blit(sheet, area, area)
