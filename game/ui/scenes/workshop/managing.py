"""What is seldom done with a board: renaming, copying, printing and removing it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.incoming import unpacked
from game.storage.library import BoardFile, library, numbered, remix, rename
from game.storage.removed_boards import remove_board
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter, columns, inset
from game.ui.core.frame import Action, Frame, Typing
from game.ui.core.stack import AppContext
from game.ui.core.theme import Gap, Height, Type, Width
from game.ui.kit.busy import wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.cover import cover_of
from game.ui.kit.dialog import Dialog
from game.ui.kit.ornament import heading
from game.ui.kit.typing.field import text_field
from game.ui.scenes.workshop.folder_watch import change_boards
from game.ui.scenes.workshop.printing import print_board

_MOST_LETTERS = 60
_ROW = 62


def copy_of(words: Translator, one: BoardFile) -> Path:
    """Under a name that no other board has. Raises OSError or `Refused`."""
    name = words.board_name(one.board) if one.board else one.path.stem
    taken = {cover_of(words, other).title for other in library()}
    name = numbered(name if one.own else words("workshop.my", name=name), taken)
    return remix(one.path, name, words("workshop.file_heading"))


class BoardMenu(Dialog):
    """`select` gets the board to show afterwards, or None."""

    size = (720, 430)

    def __init__(self, app: AppContext, one: BoardFile, select: Callable[[Path | None], None]) -> None:
        super().__init__(app)
        self.one, self.select = one, select
        self.title = cover_of(self.words, one).title

    def _do(self, action: Action) -> None:
        self.close()
        action()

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
        shipped = "" if self.one.own else words("sharing.shipped")
        broken = words("workshop.mend_first") if self.one.refused else ""
        for key, icon, action, refusal in (
            ("rename", "pencil", self._rename, shipped or broken),
            ("copy", "copy", self._copy, ""),
            ("print", "printer", self._print, broken),
            ("remove", "trash", self._remove, shipped),
        ):
            row = Cutter(inset(cut.top(_ROW, Gap.TIGHT), 0, Gap.CLOSE))
            button = Button(
                key, words(f"sharing.{key}.label"), partial(self._do, action), icon, refusal=refusal
            )
            button.draw(frame, row.left(Width.WIDE_BUTTON, Gap.WIDE))
            frame.text(refusal or words(f"sharing.{key}.about"), row.rest, Type.BODY, frame.theme.muted)
        Button("close", words("close"), self.close, main=True).draw(
            frame, inset(cut.bottom(Height.LARGE_BUTTON), 220, 0)
        )


class RenameBoard(Dialog):
    size = (640, 250)

    def __init__(self, app: AppContext, one: BoardFile, select: Callable[[Path | None], None]) -> None:
        super().__init__(app)
        self.one, self.select = one, select
        self.name = cover_of(self.words, one).title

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
        text_field(frame, "name", cut.top(48), typing, self.name)
        left, right = columns(cut.bottom(52, Gap.SMALL), 2, Gap.MEDIUM)
        Button("cancel", words("cancel"), self.close).draw(frame, left)
        refusal = "" if self.name.strip() else words("files.name_first")
        Button("done", words("done"), self._rename, refusal=refusal, main=True).draw(frame, right)
