"""Choosing a folder of photos, or one photo in it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.pictures import ENDINGS, is_file
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import RIGHT
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.buttons import Button, button_row
from game.ui.kit.files import FileDialog


class PhotoFolderDialog(FileDialog):
    """`choose` gets the folder that is open, or the photo that is marked."""

    def __init__(self, app: AppContext, choose: Callable[[Path], object]) -> None:
        super().__init__(app, app.words("photos.choose"), ENDINGS, choose)

    def _draw_foot(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        count = sum(not entry.is_folder for entry in self.entries)
        buttons = [Button("cancel", words("cancel"), self.close)]
        if is_file(self.path):
            buttons.append(Button("one", words("photos.take_one"), partial(self._finish, self.path)))
        label = words("photos.take_all", count=count) if count else words("photos.take_folder")
        refusal = "" if count else words("photos.none_here")
        buttons.append(
            Button("choose", label, partial(self._finish, self.folder), refusal=refusal, main=True)
        )
        row = cut.bottom(Height.LARGE_BUTTON, Gap.TIGHT)
        frame.label(self.complaint, cut.rest, Type.SMALL, frame.theme.warning, bold=False)
        button_row(frame, row, buttons, align=RIGHT)
