"""What is seldom done with a board: renaming, copying, removing and bringing it back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.people.names import printable
from game.storage.incoming import unpacked
from game.storage.library import BoardFile, library, remix, rename
from game.storage.removed_boards import RemovedBoard, remove_board, removed_boards, restore
from game.text.phrases import local_date
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.frame import Frame, Typing
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type, Width
from game.ui.kit.busy import wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Dialog, Restorable, RestoreDialog
from game.ui.kit.ornament import heading
from game.ui.kit.typing.field import text_field
from game.ui.scenes.workshop.folder_watch import change_boards
from game.ui.scenes.workshop.sending import print_board
from game.views.workshop import board_deeds, board_title, copy_name

_MOST_LETTERS = 60


def copy_of(words: Translator, one: BoardFile) -> Path:
    """Copy a board under a name that no other has. Raises OSError or `Refused`."""
    return remix(one.path, copy_name(words, one, library()), words("workshop.file_heading"))


class BoardMenu(Dialog):
    """`select` gets the board to show afterwards, or None."""

    size = (720, 430)

    def __init__(self, app: AppContext, one: BoardFile, select: Callable[[Path | None], None]) -> None:
        super().__init__(app)
        self.one, self.select = one, select
        self.title = board_title(self.words, one)

    def _rename(self) -> None:
        self.app.stack.push(RenameBoard(self.app, self.one, self.select))

    def _copy(self) -> None:
        copy = partial(copy_of, self.words, self.one)
        change_boards(self.app, "busy.copying", copy, lambda new: self.select(new.path))

    def _print(self) -> None:
        assert self.one.board
        print_board(self.app, self.one.board)

    def _remove(self) -> None:
        wait_for(self.app, self.words("busy.boards"), partial(remove_board, self.one), self._tell_removed)

    def _tell_removed(self, _: object) -> None:
        self.select(None)
        self.app.notify(self.words("sharing.removed.done", name=self.title))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, self.title, cut.top(Height.HEADING, Gap.MEDIUM))
        actions = {
            "rename": ("pencil", self._rename),
            "copy": ("copy", self._copy),
            "print": ("printer", self._print),
            "remove": ("trash", self._remove),
        }
        for key, deed in board_deeds(words, self.one).items():
            icon, action = actions[key]
            row = Cutter(inset(cut.top(Height.LIST_ROW, Gap.TIGHT), 0, Gap.CLOSE))
            button = Button(key, deed.label, self.and_close(action), icon, refusal=deed.refusal)
            button.draw(frame, row.left(Width.WIDE_BUTTON, Gap.WIDE))
            frame.text(deed.about, row.rest, Type.BODY, frame.theme.muted)
        Button("close", words("close"), self.close, main=True).draw(
            frame, inset(cut.bottom(Height.LARGE_BUTTON), Width.WIDE_BUTTON, 0)
        )


class RenameBoard(Dialog):
    size = (640, 250)

    def __init__(self, app: AppContext, one: BoardFile, select: Callable[[Path | None], None]) -> None:
        super().__init__(app)
        self.one, self.select = one, select
        self.name = board_title(self.words, one)

    def _rename(self) -> None:
        def rename_file() -> Path:
            rename(path := unpacked(self.one), name, self.words.language)
            return path

        if name := " ".join(self.name.split()):
            self.close()
            change_boards(self.app, "busy.board", rename_file, lambda one: self.select(one.path))

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words, cut = self.words, Cutter(box)
        heading(frame, words("sharing.rename.label"), cut.top(Height.HEADING, Gap.WIDE))
        typing = Typing(self.name, partial(setattr, self, "name"), _MOST_LETTERS, self._rename)
        text_field(frame, "name", cut.top(Height.LARGE_BUTTON), typing, self.name)
        left, right = columns(cut.bottom(Height.LARGE_BUTTON, Gap.SMALL), 2, Gap.MEDIUM)
        Button("cancel", words("cancel"), self.close).draw(frame, left)
        refusal = "" if self.name.strip() else words("files.name_first")
        Button("done", words("done"), self._rename, refusal=refusal, main=True).draw(frame, right)


def open_removed_boards(app: AppContext, select: Callable[[Path], None]) -> None:
    def show(back: BoardFile) -> None:
        select(back.path)
        app.notify(app.words("workshop.added", file=back.title))

    def row(one: RemovedBoard) -> Restorable:
        date = local_date(app.words, one.when)
        return Restorable(
            printable(one.title), date, partial(change_boards, app, "busy.board", partial(restore, one), show)
        )

    app.stack.push(RestoreDialog(app, "sharing.removed.title", "", list(map(row, removed_boards()))))
