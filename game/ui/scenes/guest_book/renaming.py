"""Asking for a person's new name."""

from collections.abc import Callable
from functools import partial

from game.storage.guest_book.people import Person, tidied
from game.ui.art.guests import draw_seal
from game.ui.core.boxes import Box, Cutter, columns
from game.ui.core.frame import Frame, Typing
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import heading
from game.ui.kit.seat_card import LONGEST_NAME
from game.ui.kit.typing.field import text_field


class RenamePerson(Dialog):
    size = (600, 270)

    def __init__(self, app: AppContext, person: Person, rename: Callable[[str], object]) -> None:
        super().__init__(app)
        self.face, self.name, self.rename = person.face, person.name, rename

    def _confirm(self) -> None:
        if name := tidied(self.name):
            self.close()
            self.rename(name)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("book.rename"), cut.top(Height.HEADING, Gap.LARGE))
        line = Cutter(cut.top(56))
        draw_seal(frame, self.face, line.left(72, Gap.MEDIUM).center, 72)
        typing = Typing(self.name, partial(setattr, self, "name"), LONGEST_NAME, self._confirm, 22)
        text_field(frame, "name", line.rest, typing, self.name)
        no, yes = columns(cut.bottom(52), 2, Gap.MEDIUM)
        Button("cancel", words("cancel"), self.close).draw(frame, no)
        empty = "" if tidied(self.name) else words("book.needs_name")
        Button("confirm", words("book.rename"), self._confirm, refusal=empty, main=True).draw(frame, yes)
