"""Writing a file to take out of the game, and saying where it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.reading.problems import Refused
from game.storage.disk import write_whole
from game.storage.failures import explain
from game.text.problems import cause
from game.ui.art.porter import draw_niche
from game.ui.core.background_task import BackgroundTask
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading


class Export(Dialog):
    """`make` runs in a thread. `topic` is the catalogue's section with its `title`, `busy` and `done`."""

    size = (820, 340)

    def __init__(self, app: AppContext, topic: str, make: Callable[[], bytes], target: Path) -> None:
        super().__init__(app)
        self.topic, self.target = topic, target
        self.said, self.is_written = self.words(f"{topic}.busy"), False
        self.task: BackgroundTask[tuple[str, bool]] | None = BackgroundTask(partial(self._write, make))

    def _write(self, make: Callable[[], bytes]) -> tuple[str, bool]:
        words = self.words
        try:
            write_whole(self.target, data := make())
        except OSError as error:
            return words("files.unwritable", path=self.target, why=explain(words, error)), False
        except Refused as refused:
            return cause(words, refused.problems[0]), False
        megabytes = max(0.1, len(data) / 10**6)
        return words(f"{self.topic}.done", file=self.target.name, megabytes=megabytes), True

    def update(self, seconds: float) -> bool:
        if not (self.task and (outcome := self.task.result())):
            return False
        (self.said, self.is_written), self.task = outcome, None
        return True

    def escape(self) -> None:
        if not self.task:
            self.close()

    def leave(self) -> None:
        if self.task:
            self.task.wait()  # the game may be closing, and the file was promised

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, theme, cut = self.words, frame.theme, Cutter(box)
        draw_niche(frame, inset(cut.left(190, 28), 0, 39))
        heading(frame, words(f"{self.topic}.title"), cut.top(46))
        left, right = columns(cut.bottom(52, 8), 2, 14)
        if self.is_written:
            folder = self.target.parent
            frame.text(words("files.lies_in", path=folder), cut.bottom(44, 4), 15, theme.muted, CENTRE)
            show = partial(self.app.open_on_desktop, folder)
            Button("folder", words("workshop.folder"), show, "folder").draw(frame, left)
        frame.text(
            self.said, cut.rest, 18, theme.text if self.task or self.is_written else theme.warning, CENTRE
        )
        if not self.task:
            Button("done", words("done" if self.is_written else "close"), self.close, main=True).draw(
                frame, right
            )
