"""Send to a friend: the board as one package, wherever the player wants it."""

from functools import partial
from pathlib import Path

from game.formats.bundles.file_names import safe_name
from game.formats.bundles.packing import pack
from game.formats.packages import ENDINGS
from game.storage.library import read_board_file
from game.ui.core.stack import AppContext
from game.ui.scenes.workshop.exporting import Export
from game.ui.widgets.files.dialog import FileDialog


def send_to_a_friend(app: AppContext, path: Path) -> None:
    words, board = app.words, read_board_file(path).board
    if board is None:
        app.notify(words("workshop.mend_first"), warning=True)
        return

    def write(target: Path) -> None:
        app.stack.push(Export(app, "sharing.send", partial(pack, path), target))

    name = safe_name(words.board_name(board), ENDINGS[0])
    app.stack.push(FileDialog(app, words("sharing.send.title"), ENDINGS, write, name))
