"""A look at the picture that is chosen in a file dialog."""

from functools import partial
from pathlib import Path

from game.formats.pictures import ENDINGS, read_picture
from game.formats.reading.nodes import Scalar
from game.formats.reading.problems import Place, Problem, Refused
from game.formats.reading.reader import Reader
from game.progress import BackgroundTask
from game.text.problems import cause
from game.text.translator import Translator
from game.ui.art.own_pictures import own_icon
from game.ui.core.boxes import Box, inset
from game.ui.core.canvas import CENTRE, Canvas
from game.ui.core.theme import Gap, Type
from game.ui.kit.ornament import well


class FilePreview:
    """A large photo takes a while to read, so that is done in a thread."""

    def __init__(self) -> None:
        self.shown: str | Problem | None = None
        self._path: Path | None = None
        self._task: BackgroundTask[str | Problem] | None = None

    def follow(self, path: Path | None) -> bool:
        """Returns whether what is shown has changed."""
        if self._task:
            self.shown = self._task.result()
            self._task = None if self.shown else self._task
            return bool(self.shown)
        if path == self._path:
            return False
        self._path, self.shown = path, None
        if path and path.name.lower().endswith(ENDINGS):
            self._task = BackgroundTask(partial(_read, path))
        return True

    def draw(self, canvas: Canvas, words: Translator, box: Box) -> None:
        well(canvas, box)
        if isinstance(self.shown, Problem):
            canvas.text(
                cause(words, self.shown), inset(box, Gap.MEDIUM), Type.SMALL, canvas.theme.warning, CENTRE
            )
        elif self.shown:
            canvas.image(own_icon(self.shown, canvas.px(min(box.size) - 16)), box.center)
        else:
            canvas.icon("hourglass" if self._task else "picture", box.center, 64, canvas.theme.field)


def _read(path: Path) -> str | Problem:
    try:
        return read_picture(Reader(str(path)), Scalar(Place(str(path)), path.name))
    except Refused as refused:
        return refused.problems[0]
