"""All the built-in pictures for one place in the board."""

from collections.abc import Hashable
from functools import partial
from math import ceil, sqrt

from game.ui.art.pictures import draw_picture
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.frame import Action, Control, Frame
from game.ui.core.theme import Corner, Gap, Height
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import heading
from game.ui.scenes.workshop.editor.picture_slot import PictureSlot


def draw_thumbnail(
    frame: Frame, key: Hashable, slot: PictureSlot, name: str, box: Box, choose: Action
) -> None:
    theme = frame.theme
    if frame.add(Control(key, box, choose, steady=True)) or name == slot.picture:
        frame.panel(
            box.inflate(Gap.CLOSE, Gap.CLOSE),
            theme.ink if name == slot.picture else theme.accent_dark,
            theme.text,
            Corner.PAPER,
        )
    draw_picture(frame, name, box, slot.inks)


class Gallery(Dialog):
    size = (1040, 640)

    def __init__(self, slot: PictureSlot) -> None:
        super().__init__(slot.app)
        self.slot = slot

    def _and_close(self, action: Action) -> None:
        self.close()
        action()

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, slot, cut = self.words, self.slot, Cutter(box)
        heading(frame, words("editor.picture.title"), cut.top(Height.HEADING, Gap.SMALL))
        buttons = [
            Button("back", words("back"), self.close, "left"),
            Button("no picture", words("editor.picture.usual"), partial(self._and_close, slot.part.remove)),
            Button(
                "photo", words("editor.picture.own"), partial(self._and_close, slot.ask_for_photo), main=True
            ),
        ]
        button_row(frame, cut.bottom(Height.BUTTON, Gap.MEDIUM), buttons, align=0.5)
        down = ceil(sqrt(len(slot.built_in) * cut.rest.h / cut.rest.w))
        across = ceil(len(slot.built_in) / down)
        cells = (cell for row in rows(cut.rest, down) for cell in columns(row, across))
        for name, cell in zip(slot.built_in, cells, strict=False):
            place = inset(centred(cell.center, min(cell.size), min(cell.size)), Gap.TIGHT)
            choose = partial(self._and_close, partial(slot.choose, name))
            draw_thumbnail(frame, ("picture", name), slot, name, place, choose)
