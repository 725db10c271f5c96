"""Text fields. The one being typed in is a pygame_gui entry, with its cursor, selection and clipboard."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ui.core.boxes import Box, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Control, Focus, Frame, Typing
from game.ui.core.theme import Corner, Gap, Type
from game.ui.kit.typing.clipboard import is_paste, pasted, typeable

if TYPE_CHECKING:
    from pygame_gui import UIManager

    from game.ui.kit.typing.entry_line import EntryLine

_LEAVING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)


def text_field(
    frame: Frame,
    key: Hashable,
    box: Box,
    typing: Typing,
    shown: str,
    align: float = LEFT,
    faint: bool = False,
) -> None:
    theme = frame.theme
    lit = frame.add(Control(key, box, typing=typing)) or frame.focus.typing == key
    frame.panel(box, theme.well, theme.accent if lit else theme.accent_dark, Corner.PANEL, 2 if lit else 1)
    if frame.focus.typing != key:
        frame.text(
            shown,
            inset(box, Gap.SMALL, 2),
            Type.FINE if faint else typing.size,
            theme.muted if faint else theme.text,
            align,
            bold=not faint,
        )


class TextEntry:
    """`too_long` is told the limit when a paste does not fit."""

    def __init__(self, focus: Focus, too_long: Callable[[int], object]) -> None:
        self._focus, self._too_long = focus, too_long
        self._manager: UIManager | None = None
        self._line: EntryLine | None = None
        self._size, self._style = (0, 0), (0.0, False)
        self._blink = False
        self.composition = ""  # what an input method is still putting together

    @property
    def area(self) -> pygame.Rect | None:
        """The open field's, in pixels."""
        return pygame.Rect(self._line.rect) if self._line else None

    def begin(self, control: Control, frame: Frame, before: EntryLine | None = None) -> None:
        """Start typing, with all of the text selected, or else carrying on from `before`."""
        # Here, so that the start does not wait for pygame_gui.
        from pygame_gui import UIManager

        from game.ui.kit.typing.entry_line import EntryFont, EntryLine, entry_theme

        assert control.typing
        text = before.get_text() if before else typeable(control.typing.text)[: control.typing.most]
        cursor = before.edit_position if before else len(text)
        selected = list(before.select_range) if before else [0, len(text)]
        composition = self.composition if before else ""
        self.end()
        self.composition = composition
        style = control.typing.size, control.typing.on_paper
        if self._manager is None or (self._size, self._style) != (frame.surface.size, style):
            self._size, self._style = frame.surface.size, style
            self._manager = UIManager(self._size, entry_theme(frame, *style), enable_live_theme_updates=False)
        line = self._line = EntryLine(_area(frame, control), manager=self._manager)
        line.font = EntryFont(frame, control.typing.size)
        line.rebuild()
        line.set_text_length_limit(control.typing.most)
        line.set_text(text)
        line.focus()
        line.edit_position = cursor
        line.select_range = selected
        line.cursor_has_moved_recently = True
        self._manager.update(0)
        self._focus.typing = control.key

    def end(self) -> None:
        if self._line:
            self._line.unfocus()
            self._line.kill()
        self._line = self._focus.typing = None
        self.composition = ""

    def handle(self, event: pygame.Event, frame: Frame) -> bool:
        """Returns whether the event was the field's. While it is open, every key is."""
        control = frame.find(self._focus.typing)
        if not (self._line and control and control.typing):
            return False
        if event.type == pygame.TEXTEDITING:
            self.composition = typeable(event.text)
            return True
        if event.type == pygame.KEYDOWN and self.composition:
            return True  # the input method's
        if event.type == pygame.KEYDOWN and event.key in _LEAVING:
            self.end()
            self._focus.focused = control.key
            if control.typing.submit and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
                control.typing.submit()
            return event.key not in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
        if event.type == pygame.MOUSEBUTTONDOWN and not frame.area(control.box).collidepoint(event.pos):
            if self.composition:  # in Korean, a name's last syllable always is one
                self.handle(pygame.Event(pygame.TEXTINPUT, text=self.composition), frame)
            self.end()
            return False
        before, most = self._line.get_text(), control.typing.most
        if is_paste(event):
            start, end = sorted(self._line.select_range)
            text, room = typeable(pasted().strip("\r\n")[: 2 * most + 1]), most - len(before) + end - start
            if len(text) > room:
                self._too_long(most)
            event = pygame.Event(pygame.TEXTINPUT, text=text[:room])
        self._line.pointer = getattr(event, "pos", self._line.pointer)
        if event.type == pygame.TEXTINPUT:
            self.composition = ""
            self._line.enter(typeable(event.text))
        else:
            self._line.process_event(event)
        if self._line.get_text() != before:
            control.typing.change(self._line.get_text())
        return event.type in (pygame.TEXTINPUT, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)

    def update(self, seconds: float, frame: Frame) -> bool:
        if not (self._line and self._manager):
            return False
        self._manager.update(seconds)
        self._manager.update(0)  # pygame_gui shows what one update drew only in the next
        blinked, self._blink = self._blink != self._line.cursor_on, self._line.cursor_on
        return blinked or self._line.selection_in_progress

    def draw(self, frame: Frame) -> None:
        control = frame.find(self._focus.typing)
        if not (self._line and control):
            self.end()
            return
        if self._size != frame.surface.size or self._line.rect != _area(frame, control):
            self.begin(control, frame, self._line)
        assert self._manager
        frame.command(control.box, partial(self._manager.draw_ui))  # a new one each time: it always changes
        if self.composition and control.typing:
            self._draw_composition(frame, self._line, control.typing.size)

    def _draw_composition(self, frame: Frame, line: EntryLine, size: float) -> None:
        """Draw the text that is being composed, at the cursor and underlined."""
        theme, field = frame.theme, Box([length / frame.scale for length in line.rect])
        before = line.font.get_rect(line.get_text()[: line.insertion]).w if line.font else 0
        width = frame.width_of(self.composition, size, True) + 4
        box = Box(field.x + before / frame.scale, field.y, min(width, field.w), field.h).clamp(field)
        frame.panel(box, theme.highlight, radius=0)
        frame.text(self.composition, box, size, theme.ink, CENTRE, bold=True)
        frame.rule(Box(box.x, box.bottom - 2, box.w, 2), theme.ink)


def _area(canvas: Canvas, control: Control) -> pygame.Rect:
    return canvas.area(inset(control.box, Gap.SMALL, Gap.TIGHT))
