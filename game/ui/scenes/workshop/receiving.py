"""Taking in a board from elsewhere, and asking if another version of it is here."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.incoming import IncomingBoard
from game.storage.library import BoardFile, read_board_file
from game.ui.art.porter import draw_niche
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.scenes.workshop.file_actions import writing
from game.ui.widgets.buttons import Button
from game.ui.widgets.cover import cover_of
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading

Show = Callable[[Path], None]


def receive(app: AppContext, incoming: IncomingBoard, show: Show) -> None:
    if same := incoming.same:
        app.notify(app.words("sharing.here_already", name=cover_of(app.words, same).title))
        show(same.path)
    elif namesake := incoming.namesake:
        app.stack.push(OtherVersion(app, incoming, namesake, show))
    else:
        _add(app, incoming.keep, show)


def _add(app: AppContext, write: Callable[[], Path], show: Show) -> None:
    with writing(app):
        path = write()
        app.notify(app.words("workshop.added", file=cover_of(app.words, read_board_file(path)).title))
        show(path)


class OtherVersion(Dialog):
    size = (860, 310)

    def __init__(self, app: AppContext, incoming: IncomingBoard, old: BoardFile, show: Show) -> None:
        super().__init__(app)
        self.incoming, self.old, self.show = incoming, old, show

    def _answer(self, write: Callable[[], Path]) -> None:
        self.close()
        _add(self.app, write, self.show)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        draw_niche(frame, inset(cut.left(190, 28), 0, 24))
        heading(frame, words("sharing.other_version"), cut.top(46))
        left, middle, right = columns(cut.bottom(52, 8), 3, 12)
        frame.text(words("sharing.which", name=cover_of(words, self.old).title), cut.rest, 18, align=CENTRE)
        replace = partial(self._answer, partial(self.incoming.replace, self.old))
        Button("cancel", words("cancel"), self.close).draw(frame, left)
        Button("replace", words("files.replace"), replace).draw(frame, middle)
        Button("both", words("sharing.keep_both"), partial(self._answer, self.incoming.keep), main=True).draw(
            frame, right
        )
