"""Taking in a board from elsewhere, with the questions that this can raise."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import progress
from game.formats.bundles.links import Link
from game.formats.pictures.sharing import picture_in, thumbnail
from game.formats.reading.problems import Refused
from game.storage.incoming import IncomingBoard
from game.storage.library import BoardFile
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Action, Frame
from game.ui.core.stack import AppContext
from game.ui.core.theme import Type
from game.ui.kit.busy import wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import PorterDialog
from game.ui.kit.files import FileContents
from game.ui.scenes.workshop.folder_watch import change_boards
from game.ui.scenes.workshop.gift import GiftPoster
from game.views.gift import is_gift
from game.views.workshop import board_title

Show = Callable[[BoardFile], None]


def receive(app: AppContext, incoming: IncomingBoard, show: Show) -> None:
    if same := incoming.same:
        change_boards(
            app, "busy.board", lambda: same.path, partial(_announce, app, "sharing.here_already", show)
        )
    elif incoming.outside:
        take = partial(IncomingBoard, incoming.file.path, take_outside=True)
        taking = partial(wait_for, app, app.words("busy.board"), take, lambda new: _place(app, new, show))
        ask_about_outside(
            app, incoming.file.path, incoming.outside, taking, partial(_place, app, incoming, show)
        )
    else:
        _place(app, incoming, show)


def _place(app: AppContext, incoming: IncomingBoard, show: Show) -> None:
    if old := incoming.other_version:
        replace, keep = (
            partial(_add, app, write, show) for write in (partial(incoming.replace, old), incoming.keep)
        )
        app.stack.push(
            OtherVersion(
                app, lambda words: words("sharing.which", name=board_title(words, old)), replace, keep
            )
        )
    else:
        _add(app, incoming.keep, show)


def _add(app: AppContext, write: Callable[[], Path], show: Show) -> None:
    change_boards(app, "busy.copying", write, partial(_announce, app, "workshop.added", show))


def _announce(app: AppContext, notice: str, show: Show, one: BoardFile) -> None:
    """A poster speaks for itself, and a notice would cover it."""
    show(one)
    if not isinstance(app.stack.top, GiftPoster):
        title = board_title(app.words, one)
        app.notify(app.words(notice, name=title, file=title))


def unwrap(app: AppContext, one: BoardFile, use: Show) -> None:
    """Open a present's poster. A plain board is only chosen on its shelf."""
    if one.board and is_gift(one.board):
        app.stack.push(GiftPoster(app, one.board, partial(use, one)))


def ask_about_outside(
    app: AppContext, file: Path, links: Sequence[Link], take: Action, leave_out: Action | None = None
) -> None:
    def thumbnails() -> list[str]:
        found = []
        for link in progress.each(links):
            with suppress(Refused):
                found += [] if link.is_board else [thumbnail(picture_in(link.path), link.node.place)]
        return found

    def ask(pictures: list[str]) -> None:
        app.stack.push(OutsideFiles(app, file, links, pictures, take, leave_out))

    wait_for(app, app.words("busy.file", file=file.name), thumbnails, ask)


class OutsideFiles(FileContents):
    """Asks before taking in files from outside a board's folder, which may be the receiver's private ones."""

    def __init__(
        self,
        app: AppContext,
        file: Path,
        links: Sequence[Link],
        pictures: list[str],
        take: Action,
        leave_out: Action | None,
    ) -> None:
        words, files = app.words, [(str(link.path.resolve()), "") for link in links]
        about = words("sharing.outside.about", file=file.name)
        super().__init__(app, words("sharing.outside.title"), about, files, pictures)
        self.take, self.leave_out = take, leave_out

    def buttons(self) -> list[Button]:
        words = self.words
        buttons = [
            Button("cancel", words("cancel"), self.close, main=not self.leave_out),
            Button("take", words("sharing.outside.take"), self.and_close(self.take)),
        ]
        if self.leave_out:
            leave_out = self.and_close(self.leave_out)
            buttons.append(Button("leave out", words("sharing.outside.leave_out"), leave_out, main=True))
        return buttons


class OtherVersion(PorterDialog):
    """Asks whether a board or a tour replaces the version that is here, or is kept beside it."""

    size = (1140, 400)

    def __init__(
        self, app: AppContext, which: Callable[[Translator], str], replace: Action, keep_both: Action
    ) -> None:
        super().__init__(app)
        self.which, self.replace, self.keep_both = which, replace, keep_both

    def draw_inside(self, frame: Frame, box: Box) -> None:
        words = self.words
        buttons = [
            Button("cancel", words("cancel"), self.close),
            Button("replace", words("files.replace"), self.and_close(self.replace)),
            Button("both", words("sharing.keep_both"), self.and_close(self.keep_both), main=True),
        ]
        room = self.draw_porter(frame, box, words("sharing.other_version"), buttons)
        frame.text(self.which(words), room, Type.LEAD, align=CENTRE)
