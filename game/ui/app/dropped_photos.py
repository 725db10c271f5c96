"""Photos that are dropped on the window, to be made into a board."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.storage.library import BoardFile
from game.storage.photo_files import are_photos
from game.ui.core.stack import AppContext
from game.ui.kit.busy import Busy
from game.ui.scenes.menu.menu import Menu
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.scenes.workshop.folder_watch import with_library
from game.ui.scenes.workshop.from_photos.flow import FromPhotos


def take_photos(app: AppContext, files: Sequence[Path]) -> bool:
    """Returns whether the files of one drop have been dealt with."""
    stack, top = app.stack, app.stack.top
    # Whatever they are: opening a save here would throw away the names that have been typed.
    if flow := next((scene for scene in stack.scenes if isinstance(scene, FromPhotos)), None):
        if not isinstance(top, Busy):
            stack.clear_above(flow)
        flow.add(files)
    elif not (isinstance(top, Menu | Chooser) and are_photos(files)):
        return False
    elif isinstance(top, Chooser) and top.takes_photos:
        top.start_from_photos(files)
    else:
        with_library(app, partial(_open_workshop, app, files))
    return True


def _open_workshop(app: AppContext, files: Sequence[Path]) -> None:
    app.home()
    app.stack.push(chooser := Chooser(app, None, None, partial(_set_up, app)))
    chooser.start_from_photos(files)


def _set_up(app: AppContext, one: BoardFile) -> None:
    assert one.board
    app.home()
    app.stack.push(SetupScene(app, one.board.game, one.label))
