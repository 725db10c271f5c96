"""What the workshop asks of the disk and the desktop. A failure becomes a notice."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.formats.problems import Refused
from game.text.problems import cause
from game.ui.core.stack import AppContext


@contextmanager
def writing(app: AppContext) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        app.notify(app.words("workshop.unwritable", why=error.strerror), warning=True)
    except Refused as refused:
        app.notify(cause(app.words, refused.problems[0]), warning=True)


def open_on_desktop(app: AppContext, path: Path) -> None:
    from game.ui.app import desktop  # not at start-up, which it would slow

    try:
        desktop.show(path)
    except OSError:
        app.notify(app.words("workshop.no_program", path=path), warning=True)
