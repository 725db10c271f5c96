"""The log of unexpected errors."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__, clock
from game.storage.home import home


def log_error(error: BaseException) -> Path | None:
    """Returns where it went: the player's folder, or failing that the system's temporary one."""
    heading = " ".join(
        [
            clock.written(clock.now(), "%Y-%m-%d %H:%M:%S"),
            __version__,
            platform.platform(),
            platform.python_version(),
        ]
    )
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    with suppress(OSError, ImportError):  # even finding the folder takes a library
        home().mkdir(parents=True, exist_ok=True)
        with (home() / "log.txt").open("a", encoding="utf-8", errors="replace") as file:
            file.write(entry)
        return home() / "log.txt"
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(prefix="casino-royal-", suffix=".txt", delete=False) as spare,
    ):
        spare.write(entry.encode(errors="replace"))
        return Path(spare.name)
    return None
