"""During a beat most of the picture stands still. That part is laid out once, and the beat on top of it."""

from collections.abc import Callable, Hashable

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
        if isinstance(beat, TableDialog):
            beat.draw_around(self)
        else:
            stack.draw(self, below=beat)
        self._usable = {control.key for control in self.controls if control.usable}
        self._drawn_for = self._state()

    def changing(self, paint: Callable[[Canvas], object]) -> None:
        self.changing_parts.append(paint)

    @property
    def is_current(self) -> bool:
        return self._drawn_for == self._state()

    def _state(self) -> Hashable:
        """What its looks depend on. Pointing at something that cannot be used lights nothing."""
        lit = [key if key in self._usable else None for key in vars(self.attention).values()]
        return self._stack.changes, self._beat.words, *lit


class Still:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._background: _Background | None = None

    def forget(self) -> None:
        self._background = None

    def draw(self, page: Page) -> None:
        """The same picture and controls as `Stack.draw` gives."""
        beat = self._stack.top
        if not isinstance(beat, Beat) or (beat.opaque and not isinstance(beat, TableDialog)):
            self.forget()
            self._stack.draw(page)
            return
        if not (self._background and self._background.is_current):
            self._background = _Background(page, self._stack, beat)
        page.strokes += self._background.strokes
        page.controls += self._background.controls
        page.written += self._background.written
        for paint in self._background.changing_parts:
            paint(page)
        if isinstance(beat, TableDialog):
            beat.draw_inside(page, beat.inside(page))
        else:
            beat.draw(page)
