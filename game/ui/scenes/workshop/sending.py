"""Send to a friend: a look at all that will go, and then one file, wherever the player wants it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import progress
from game.formats.bundles.file_names import safe_name
from game.formats.bundles.packing import Parcel, board_parcel, save_parcel
from game.formats.packages import ENDINGS
from game.formats.pictures.sharing import thumbnail
from game.formats.reading.problems import Place, Refused
from game.formats.records import Record
from game.rules.model import Board
from game.storage.library import read_board_file, write_id
from game.text.translator import Translator
from game.ui.core.stack import AppContext
from game.ui.kit.busy import wait_for
from game.ui.kit.buttons import Button
from game.ui.kit.files.contents import FileContents
from game.ui.kit.files.dialog import FileDialog
from game.ui.scenes.workshop.exporting import export


def send_board(app: AppContext, path: Path, board: Board) -> None:
    def make() -> Parcel:
        with suppress(OSError, Refused):  # the package gets the same id without that
            write_id(read_board_file(path))
        return board_parcel(path)

    _send(app, "sharing.send", safe_name(app.words.board_name(board), ENDINGS[0]), make)


def send_save(app: AppContext, record: Record, title: str) -> None:
    name = safe_name(title, ".yaml")
    _send(app, "sharing.send_save", name, partial(save_parcel, record, name))


def _send(app: AppContext, topic: str, name: str, make: Callable[[], Parcel]) -> None:
    def work() -> tuple[Parcel, list[str]]:
        parcel = make()
        return parcel, [thumbnail(picture, Place(name)) for picture in progress.each(parcel.pictures)]

    wait_for(
        app, app.words(f"{topic}.busy"), work, lambda made: app.stack.push(Send(app, topic, name, *made))
    )


def _size(words: Translator, size: int) -> str:
    if size < 10**6:
        return words("sharing.kilobytes", count=max(1, round(size / 1000)))
    return words("sharing.megabytes", megabytes=size / 10**6)


class Send(FileContents):
    def __init__(self, app: AppContext, topic: str, name: str, parcel: Parcel, thumbnails: list[str]) -> None:
        words = app.words
        about = words(f"{topic}.contents", size=_size(words, len(parcel.data)))
        files = [(file, _size(words, size)) for file, size in parcel.files.items()]
        super().__init__(app, words(f"{topic}.title"), about, files, thumbnails)
        self.topic, self.name, self.parcel = topic, name, parcel

    def buttons(self) -> list[Button]:
        return [
            Button("cancel", self.words("cancel"), self.close),
            Button("make", self.words("sharing.make_file"), self._ask_where, main=True),
        ]

    def _ask_where(self) -> None:
        self.close()
        write = partial(export, self.app, self.topic, lambda: self.parcel.data)
        endings = ENDINGS if self.name.endswith(ENDINGS) else (Path(self.name).suffix,)
        self.app.stack.push(FileDialog(self.app, self.title, endings, write, self.name))
