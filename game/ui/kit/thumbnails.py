"""Small pictures of the files in a folder."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.formats.pictures import ENDINGS
from game.formats.pictures.sharing import picture_in, thumbnail
from game.formats.reading.problems import Place, Refused
from game.progress import BackgroundTask
from game.ui.art.own_pictures import fitting
from game.ui.core.boxes import Box
from game.ui.core.canvas import Canvas

_MOST_KEPT = 400


class Thumbnails:
    """Those that are `wanted` are read in a thread, one after the other."""

    def __init__(self) -> None:
        self.wanted: Sequence[Path] = ()
        self.known: dict[Path, str] = {}  # a `data:` address, or nothing for what is no picture
        self._reading: tuple[Path, BackgroundTask[str]] | None = None

    def update(self) -> bool:
        """Returns whether one more is known."""
        has_come = False
        if self._reading and (address := self._reading[1].result()) is not None:
            if len(self.known) >= _MOST_KEPT:
                del self.known[next(iter(self.known))]
            self.known[self._reading[0]], self._reading, has_come = address, None, True
        if not self._reading and (path := next((one for one in self.wanted if one not in self.known), None)):
            self._reading = path, BackgroundTask(partial(_read, path))
        return has_come

    def draw(self, canvas: Canvas, path: Path, box: Box, icon: str) -> None:
        """Draw the whole picture, or the `icon` while there is none."""
        if address := self.known.get(path):
            draw_whole(canvas, address, box)
        else:
            canvas.icon(icon, box.center, box.h * 0.6, canvas.theme.muted)


def draw_whole(canvas: Canvas, address: str, box: Box) -> None:
    size = canvas.px(box.w), canvas.px(box.h)
    canvas.image(canvas.pictures.get((address, size, "whole"), lambda: fitting(address, size)), box.center)


def _read(path: Path) -> str:
    try:
        return thumbnail(picture_in(path), Place(str(path))) if path.name.lower().endswith(ENDINGS) else ""
    except (Refused, OSError):
        return ""
