"""The player's boards, read in the background, and noticing that a file among them has changed."""

from collections.abc import Callable
from pathlib import Path

from game.progress import BackgroundTask
from game.storage.disk import clear_old_drafts
from game.storage.library import BoardFile, library, own_folder, read_board_file
from game.ui.art.own_pictures import decode_small
from game.ui.core.stack import AppContext
from game.ui.kit.busy import wait_for

_LOOK_EVERY = 0.5  # seconds


def with_library(app: AppContext, then: Callable[[], object]) -> None:
    """Read every board in a thread, so that `library` answers at once, and call `then`."""

    def read() -> None:
        clear_old_drafts(own_folder())
        library()

    wait_for(app, app.words("busy.boards"), read, lambda _: then())


def change_boards(
    app: AppContext, label: str, change: Callable[[], Path], then: Callable[[BoardFile], object]
) -> None:
    """`change` returns a board's file. `then` gets it when it is ready to be shown."""

    def work() -> BoardFile:
        one = read_board_file(change())
        library()
        if one.board:
            decode_small(one.board)
        return one

    wait_for(app, app.words(label), work, then)


class FolderWatch:
    def __init__(self, game: str | None) -> None:
        self.game = game
        self.look()

    def look(self) -> None:
        """List the boards without a thread, which is quick if they have just been read."""
        self.boards, self._waited = library(self.game), 0.0
        self._task: BackgroundTask[list[BoardFile]] | None = None

    def has_changed(self, seconds: float) -> bool:
        self._waited += seconds
        if self._task is None and self._waited >= _LOOK_EVERY:
            self._task = BackgroundTask(lambda: library(self.game)).given_a_moment()
        if self._task is None or (boards := self._task.result()) is None:
            return False
        before, self.boards, self._task, self._waited = self.boards, boards, None, 0
        return before != boards
