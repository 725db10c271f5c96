"""Writing a file to take out of the game, and saying where it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import progress
from game.formats.reading.problems import Refused
from game.storage.disk import write_whole
from game.storage.failures import explain
from game.text.problems import cause
from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.widgets.busy import Failure, wait_for
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading


def export(app: AppContext, topic: str, make: Callable[[], bytes], target: Path) -> None:
    """`make` runs in a thread. `topic` is the catalogue's section with its `title`, `busy` and `done`."""
    words = app.words

    def write() -> int:
        data = make()
        progress.stop_if_cancelled()
        write_whole(target, data)
        return len(data)

    def done(size: int) -> None:
        said = words(f"{topic}.done", file=target.name, megabytes=max(0.1, size / 10**6))
        app.stack.push(Exported(app, topic, said, target.parent))

    def failed(failure: Failure) -> None:
        if isinstance(failure, Refused):
            said = cause(words, failure.problems[0])
        else:
            said = words("files.unwritable", path=target, why=explain(words, failure))
        app.stack.push(Exported(app, topic, said, None))

    wait_for(app, words(f"{topic}.busy"), write, done, failed)


class Exported(Dialog):
    """`folder` is where the file lies, or None if it could not be written."""

    size = (820, 340)

    def __init__(self, app: AppContext, topic: str, said: str, folder: Path | None) -> None:
        super().__init__(app)
        self.topic, self.said, self.folder = topic, said, folder

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, theme, folder, cut = self.words, frame.theme, self.folder, Cutter(box)
        draw_niche(frame, inset(cut.left(190, 28), 0, 39))
        heading(frame, words(f"{self.topic}.title"), cut.top(46))
        left, right = columns(cut.bottom(52, 8), 2, 14)
        if folder:
            frame.text(words("files.lies_in", path=folder), cut.bottom(44, 4), 15, theme.muted, CENTRE)
            show = partial(self.app.open_on_desktop, folder)
            Button("folder", words("workshop.folder"), show, "folder").draw(frame, left)
        frame.text(self.said, cut.rest, 18, theme.text if folder else theme.warning, CENTRE)
        Button("done", words("done" if folder else "close"), self.close, main=True).draw(frame, right)
