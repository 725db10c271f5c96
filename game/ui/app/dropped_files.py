"""A file from outside: dropped on the window, imported, or named at the start."""

from functools import partial
from pathlib import Path

from game.formats.file_kinds import FileKind, kind_of
from game.formats.reading.problems import Refused
from game.formats.records import Record, load_record
from game.storage.incoming import IncomingBoard
from game.storage.library import boards_in, read_board_file
from game.storage.saves.folder import saves_folder
from game.text.problems import cause
from game.ui.core.stack import AppContext
from game.ui.scenes.games import GAMES
from game.ui.scenes.navigation import open_table
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.scenes.workshop.receiving import receive
from game.ui.table.scene import TableScene
from game.ui.widgets.confirm import Confirm


def open_file(app: AppContext, file: Path) -> None:
    """A save is played on. A board is added to the player's own, and shown unless a game is under way."""
    if len(inside := boards_in(file)) == 1:  # the folder that unzipping left
        file = inside[0]
    try:
        if kind_of(file) is FileKind.RECORD:
            _offer_record(app, load_record(file), file)
        else:
            receive(app, IncomingBoard(file.absolute()), partial(_show_board, app))
    except Refused as refused:
        problem, words = refused.problems[0], app.words
        said = cause(words, problem)
        if problem.place.line > 1:
            said = words("workshop.problem", line=problem.place.line, cause=said)
        app.notify(words("sharing.refused", file=file.name, cause=said), warning=True)


def play_on(app: AppContext, record: Record, source: Path | None) -> None:
    is_save = source and source.resolve().parent == saves_folder().resolve()
    open_table(app, record, saves_folder() / source.resolve().name if source and is_save else None)


def _is_playing(app: AppContext) -> bool:
    return any(isinstance(scene, TableScene) for scene in app.stack.scenes)


def _offer_record(app: AppContext, record: Record, file: Path) -> None:
    if _is_playing(app):
        asked = app.words("sharing.leave_game", file=file.name)
        app.stack.push(Confirm(app, app.words("files.open"), asked, partial(play_on, app, record, file)))
    else:
        play_on(app, record, file)


def _show_board(app: AppContext, path: Path) -> None:
    """Ready to be played, or else in the editor to be mended."""
    if _is_playing(app):
        return
    one = read_board_file(path)
    chooser = next((scene for scene in app.stack.scenes if isinstance(scene, Chooser)), None)
    if chooser is None or (one.board and chooser.game not in (None, one.board.game)):
        setup = next((scene for scene in app.stack.scenes if isinstance(scene, SetupScene)), None)
        if setup is None or (one.board and one.board.game != setup.game):
            app.home()
            app.stack.push(setup := SetupScene(app, one.board.game if one.board else next(iter(GAMES))))
        app.stack.clear_above(setup)
        chooser = setup.open_chooser()
    app.stack.clear_above(chooser)
    if one.refused:
        chooser.edit(one)
    else:
        chooser.select(path)
