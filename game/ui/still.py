"""During a beat most of the picture stands still. That part is drawn once, and then copied."""

from collections.abc import Hashable

import pygame

from game.ui.art.props import cover
from game.ui.page import Page
from game.ui.scenes.beat import Beat
from game.ui.scenes.table_dialog import TableDialog
from game.ui.stack import Stack


class Still:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._kept: Page | None = None
        self._state: Hashable = None
        self._money: dict[object, int] = {}

    def forget(self) -> None:
        self._kept = None

    def draw(self, page: Page) -> None:
        """The same picture and controls as `Stack.draw` gives."""
        beat = self._stack.top
        if not isinstance(beat, Beat) or (beat.opaque and not isinstance(beat, TableDialog)):
            self._stack.draw(page)
            return
        attention = page.attention
        state = self._stack.changes, beat.words, *vars(attention).values()
        if self._kept is None or state != self._state:
            self._state, self._money = state, dict(beat.table.in_flight)
            self._kept = Page(page.surface, page.sprites, attention)
        elif beat.table.in_flight != self._money:  # the totals are counting: nothing is worth keeping
            self._stack.draw(page)
            return
        kept = self._kept

        def paint(sheet: pygame.Surface) -> None:
            kept.surface, kept.controls, kept.written = sheet, [], []
            if isinstance(beat, TableDialog):
                beat.draw_around(kept)
            else:
                self._stack.draw(kept, below=beat)

        cover(page.surface, page.sprites.sheet(kept, page.surface, paint))
        page.controls += kept.controls
        page.written += kept.written
        if isinstance(beat, TableDialog):
            beat.draw_inside(page, beat.inside(page))
        else:
            beat.draw(page)
