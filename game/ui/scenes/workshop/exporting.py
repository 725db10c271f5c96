"""Writing a file to take out of the game, and saying where it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import progress
from game.formats.reading.problems import Refused
from game.storage.disk import write_whole
from game.storage.failures import explain
from game.text.problems import cause
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.busy import Failure, wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PorterDialog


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


class Exported(PorterDialog):
    """`folder` is where the file lies, or None if it could not be written."""

    size = (820, 340)

    def __init__(self, app: AppContext, topic: str, said: str, folder: Path | None) -> None:
        super().__init__(app)
        self.topic, self.said, self.folder = topic, said, folder

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, theme, folder = self.words, frame.theme, self.folder
        show = None
        if folder:
            show = Button(
                "folder", words("workshop.folder"), partial(self.app.open_on_desktop, folder), "folder"
            )
        done = Button("done", words("done" if folder else "close"), self.close, main=True)
        cut = Cutter(self.draw_porter(frame, box, words(f"{self.topic}.title"), [show, done]))
        if folder:
            frame.text(
                words("files.lies_in", path=folder),
                cut.bottom(Height.HEADING, Gap.TIGHT),
                Type.SMALL,
                theme.muted,
                CENTRE,
            )
        frame.text(self.said, cut.rest, Type.LARGE, theme.text if folder else theme.warning, CENTRE)
