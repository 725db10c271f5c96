"""The boards that were removed or replaced, to bring one back."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.library import BoardFile
from game.storage.removed_boards import RemovedBoard, removed_boards, restore
from game.text.translator import printable
from game.ui.core.boxes import Box, Cutter, inset
from game.ui.core.frame import Frame
from game.ui.core.stack import AppContext
from game.ui.scenes.workshop.folder_watch import change_boards
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.ornament import heading, well
from game.ui.widgets.slider import Scroll

_ROW = 62
_MOST_ROWS = 6


class RemovedBoards(Dialog):
    def __init__(self, app: AppContext, select: Callable[[Path], None]) -> None:
        super().__init__(app)
        self.select, self.boards, self.scroll = select, removed_boards(), Scroll("removed")
        self.size = (720, 170 + _ROW * min(len(self.boards), _MOST_ROWS))

    def _restore(self, one: RemovedBoard) -> None:
        def show(back: BoardFile) -> None:
            self.select(back.path)
            self.app.notify(self.words("workshop.added", file=one.title))

        self.close()
        change_boards(self.app, "busy.board", partial(restore, one), show)

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("sharing.removed.title"), cut.top(46, 12))
        Button("close", words("close"), self.close, main=True).draw(frame, inset(cut.bottom(48, 20), 220, 0))
        shown = self.scroll.draw(frame, cut.rest, len(self.boards), _MOST_ROWS)
        cut.right(20 if len(self.boards) > _MOST_ROWS else 0)
        for number, one in enumerate(self.boards[shown.start : shown.stop]):
            well(frame, place := cut.top(_ROW - 6, 6))
            row = Cutter(inset(place, 14, 8))
            back = Button(
                ("restore", number), words("sharing.removed.restore"), partial(self._restore, one), "undo"
            )
            back.draw(frame, row.right(190, 12), 16)
            date = time.strftime(words("format.date"), time.localtime(one.when))
            frame.text(date, row.right(150, 12), 14, frame.theme.muted)
            frame.text(printable(one.title), row.rest, 18, bold=True)
