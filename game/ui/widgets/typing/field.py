"""Text fields. The one being typed in is a pygame_gui entry, with its cursor, selection and clipboard."""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.text.translator import printable
from game.ui.core.boxes import Box, inset
from game.ui.core.canvas import CENTRE, LEFT, Canvas
from game.ui.core.frame import Control, Focus, Frame, Typing

if TYPE_CHECKING:
    from pygame_gui import UIManager

    from game.ui.widgets.typing.entry_line import EntryLine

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
    frame.panel(box, theme.well, theme.accent if lit else theme.accent_dark, 8, 2 if lit else 1)
    if frame.focus.typing != key:
        frame.text(
            shown,
            inset(box, 10, 2),
            14 if faint else typing.size,
            theme.muted if faint else theme.text,
            align,
            bold=not faint,
        )


class TextEntry:
    def __init__(self, focus: Focus) -> None:
        self._focus = focus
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
        """With all of the text selected, or else carrying on from `before`."""
        # Here, so that the start does not wait for pygame_gui.
        from pygame_gui import UIManager

        from game.ui.widgets.typing.entry_line import EntryLine
        from game.ui.widgets.typing.entry_theme import EntryFont, entry_theme

        assert control.typing
        text = before.get_text() if before else _typeable(control.typing.text)[: control.typing.most]
        cursor = before.edit_position if before else len(text)
        selected = list(before.select_range) if before else [0, len(text)]
        composition = self.composition if before else ""
        self._end()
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

    def _end(self) -> None:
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
            self.composition = _typeable(event.text)
            return True
        if event.type == pygame.KEYDOWN and self.composition:
            return True  # the input method's
        if event.type == pygame.KEYDOWN and event.key in _LEAVING:
            self._end()
            self._focus.focused = control.key
            if control.typing.submit and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
                control.typing.submit()
            return event.key not in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
        if event.type == pygame.MOUSEBUTTONDOWN and not frame.area(control.box).collidepoint(event.pos):
            if self.composition:  # in Korean, a name's last syllable always is one
                self.handle(pygame.Event(pygame.TEXTINPUT, text=self.composition), frame)
            self._end()
            return False
        if _is_paste(event):
            event = pygame.Event(pygame.TEXTINPUT, text=_clipboard().strip("\r\n")[:200])
        self._line.pointer = getattr(event, "pos", self._line.pointer)
        if event.type == pygame.TEXTINPUT:
            self.composition = ""
            self._line.enter(_typeable(event.text))
        else:
            self._line.process_event(event)
        if self._line.get_text() != control.typing.text and event.type in (pygame.TEXTINPUT, pygame.KEYDOWN):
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
            self._end()
            return
        if self._size != frame.surface.size or self._line.rect != _area(frame, control):
            self.begin(control, frame, self._line)
        assert self._manager
        frame.command(control.box, partial(self._manager.draw_ui))  # a new one each time: it always changes
        if self.composition and control.typing:
            self._draw_composition(frame, self._line, control.typing.size)

    def _draw_composition(self, frame: Frame, line: EntryLine, size: float) -> None:
        """At the cursor and underlined, as is usual."""
        theme, field = frame.theme, Box([length / frame.scale for length in line.rect])
        before = line.font.get_rect(line.get_text()[: line.insertion]).w if line.font else 0
        width = frame.measure(self.composition, frame.whole.w, size, True)[0] + 4
        box = Box(field.x + before / frame.scale, field.y, min(width, field.w), field.h).clamp(field)
        frame.panel(box, theme.highlight, radius=0)
        frame.text(self.composition, box, size, theme.ink, CENTRE, bold=True)
        frame.rule(Box(box.x, box.bottom - 2, box.w, 2), theme.ink)


def _area(canvas: Canvas, control: Control) -> pygame.Rect:
    return canvas.area(inset(control.box, 8, 4))


def _is_paste(event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return False
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_ALT
    is_shift_insert = event.mod & pygame.KMOD_SHIFT and event.key == pygame.K_INSERT
    return bool(is_shift_insert or (command and event.key == pygame.K_v))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # older X11 programs offer Latin-1
        return error.object.decode("cp1252", "ignore")
    except pygame.error:
        return ""


def _typeable(text: str) -> str:
    return printable(unicodedata.normalize("NFC", text))
