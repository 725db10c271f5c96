"""The boards that were removed or replaced, to bring one back."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.library import BoardFile
from game.storage.removed_boards import RemovedBoard, removed_boards, restore
from game.text.translator import printable
from game.ui.core.stack import AppContext
from game.ui.kit.dialog import Restorable, RestoreDialog
from game.ui.scenes.workshop.folder_watch import change_boards


def open_removed_boards(app: AppContext, select: Callable[[Path], None]) -> None:
    def show(back: BoardFile) -> None:
        select(back.path)
        app.notify(app.words("workshop.added", file=back.title))

    def row(one: RemovedBoard) -> Restorable:
        date = time.strftime(app.words("format.date"), time.localtime(one.when))
        return Restorable(
            printable(one.title), date, partial(change_boards, app, "busy.board", partial(restore, one), show)
        )

    app.stack.push(RestoreDialog(app, "sharing.removed.title", "", list(map(row, removed_boards()))))
