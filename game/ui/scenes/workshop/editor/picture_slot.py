"""A place in the board that takes a picture."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.editing.part import BoardPart
from game.formats.options import read_value
from game.formats.pictures import ENDINGS, built_in_icons
from game.formats.pictures.addresses import MIDDLE
from game.formats.reading.problems import Place
from game.formats.reading.reader import Reader
from game.formats.writing.data import GONE, node_of, put
from game.rules.declaring import LargePicture, Picture
from game.storage.library import add_picture
from game.ui.art.drawings import drawings_in
from game.ui.art.inks import RED, Inks
from game.ui.core.stack import AppContext
from game.ui.kit.busy import wait_for
from game.ui.kit.files.dialog import FileDialog

Crop = tuple[int, int]  # across and down, in per cent


def posters() -> list[str]:
    return [*drawings_in("general"), *drawings_in("posters")]


def emblems() -> list[str]:
    return [name for name in drawings_in("fields") if name in built_in_icons()]


@dataclass(frozen=True)
class PictureSlot:
    """`usual` is what the game shows while it is empty. A built-in icon goes to `icon`, if there is one."""

    app: AppContext
    part: BoardPart
    built_in: list[str]
    usual: str = ""
    inks: Inks = RED
    icon: BoardPart | None = None

    @property
    def _kind(self) -> Any:
        return LargePicture if self.part.steps[0] == "look" else Picture

    @property
    def picture(self) -> str:
        return str(self.part.read(self._kind) or (self.icon and self.icon.read(Picture)) or self.usual)

    @property
    def can_be_cropped(self) -> bool:
        return self.part.steps[-1] != "icon"

    def choose(self, name: str) -> None:
        if self.icon and name in built_in_icons():
            data = put(self.part.document.data, self.part.steps, GONE)
            self.part.document.change(put(data, self.icon.steps, name))
        else:
            self.part.set(name)

    def take_photo(self, photo: Path) -> None:
        def prepare() -> str:
            name = add_picture(document.path, photo)
            read_value(Reader(str(document.path)), self._kind, node_of(name, Place(str(document.path))))
            return name  # whose picture is now in the cache

        document = self.part.document
        wait_for(self.app, self.app.words("busy.photo"), prepare, self.part.set)

    def ask_for_photo(self) -> None:
        title = self.app.words("editor.picture.choose_photo")
        self.app.stack.push(FileDialog(self.app, title, ENDINGS, self.take_photo))

    def move_crop(self, crop: Crop) -> None:
        file = self.part["file"].value or self.part.value
        self.part.set(file if crop == MIDDLE else {"file": file, "across": crop[0], "down": crop[1]})
