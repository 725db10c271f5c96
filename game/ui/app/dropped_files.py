"""A file dropped on the window."""

from pathlib import Path

from game.storage.library import ENDINGS, adopt, read_board_file, stamp
from game.ui.core.stack import AppContext
from game.ui.scenes.games import GAMES
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.workshop.file_actions import writing
from game.ui.table.scene import TableScene


def dropped(app: AppContext, file: Path) -> None:
    """Add it to the player's boards, and show it unless a game is under way."""
    if app.stack.top.take_file(file):
        return
    if not file.name.lower().endswith(ENDINGS):
        app.notify(app.words("workshop.not_yaml", file=file.name), warning=True)
        return
    with writing(app):
        path = adopt(file)
        app.notify(app.words("workshop.added", file=path.name))
        if any(isinstance(scene, TableScene) for scene in app.stack.scenes):
            return
        board = read_board_file(path, stamp(path.parent)).board
        setup = next((scene for scene in app.stack.scenes if isinstance(scene, SetupScene)), None)
        if setup is None or (board and board.game != setup.game):
            app.home()
            app.stack.push(setup := SetupScene(app, board.game if board else next(iter(GAMES))))
        app.stack.clear_above(setup)
        setup.open_chooser().preview(path)
