"""Writing to the player's folder of boards. A failure becomes a notice."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.formats.reading.problems import Refused
from game.storage.failures import explain
from game.text.problems import cause
from game.ui.core.stack import AppContext


@contextmanager
def writing(app: AppContext) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        app.notify(app.words("workshop.unwritable", why=explain(app.words, error)), warning=True)
    except Refused as refused:
        app.notify(cause(app.words, refused.problems[0]), warning=True)
