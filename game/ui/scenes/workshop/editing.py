"""The one way into the editor."""

from collections.abc import Callable
from pathlib import Path

from game.storage.library import BoardFile
from game.ui.core.stack import AppContext
from game.ui.scenes.workshop.editor.editor import Editor


def open_editor(app: AppContext, path: Path, play: Callable[[BoardFile], None]) -> None:
    """`path` is the YAML file of one of the player's own boards."""
    app.stack.push(Editor(app, path))
