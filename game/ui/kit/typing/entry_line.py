"""pygame_gui's text entry, cut off from the real keyboard and mouse: it hears only what it is told."""

from pygame_gui.elements import UITextEntryLine

from game.ui.core.intents import repeat_held_keys
from game.ui.core.text.letters import is_mark


class EntryLine(UITextEntryLine):
    pointer = (0, 0)  # in pixels; pygame_gui would ask the mouse, which counts in points

    @property
    def insertion(self) -> int:
        """Where the next letter goes."""
        start, end = sorted(self.select_range)
        return int(start if start != end else self.edit_position)

    def enter(self, text: str) -> None:
        """Not as events: while Ctrl is down, pygame_gui takes each "v" in them for another paste."""
        for letter in text:
            if self.insertion > 0 or not is_mark(letter):
                self._process_entered_character(letter)

    def unfocus(self) -> None:
        UITextEntryLine.unfocus(self)
        repeat_held_keys()  # which pygame_gui has just switched off

    def _select_text_to_mouse_pos(self, scaled_mouse_pos: object) -> None:
        UITextEntryLine._select_text_to_mouse_pos(self, self.pointer)
