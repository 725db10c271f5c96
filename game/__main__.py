"""The entry point. It imports the game late, so that it can report an import that fails."""

import io
import os
import re
import stat
import sys
from contextlib import redirect_stderr, suppress
from typing import TextIO

_TITLE = "Casino Royal"
_MOST_LETTERS = 1500
# In English, because the catalogue may be what is missing.
_CANNOT_START = """\
Casino Royal could not start. Unpacking or installing it again may help; your saved games are kept.

{error}

{log}"""


class _Transcript(io.StringIO):
    """Keeps what is written, and passes it on."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream:
            with suppress(OSError):
                self._stream.write(text)
        return super().write(text)


def start() -> int:
    if sys.stdout is None:  # a Windows program without a console
        sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    if not _unattended(sys.argv[1:]):
        return _guarded()
    with redirect_stderr(_Transcript(sys.stderr)) as said:
        status = _guarded()
    if status and (text := said.getvalue().strip()):
        with suppress(Exception):
            from game.ui.app.alert import alert

            alert(_TITLE, text[-_MOST_LETTERS:])
    return status


def _unattended(arguments: list[str]) -> bool:
    """Whether nobody reads the standard error, as after a double click. Only then may a box wait."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return False
    if sys.stderr is None:
        return True
    opens_window = re.match(r"(--lang[ =]\S+ ?)?(play\b|$|\S*[./\\])", " ".join(arguments))
    in_terminal = any(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    with suppress(OSError, ValueError):
        return bool(opens_window) and not in_terminal and not stat.S_ISFIFO(os.fstat(2).st_mode)
    return False


def _guarded() -> int:
    try:
        if getattr(sys, "frozen", False):
            import multiprocessing

            multiprocessing.freeze_support()  # in a bundle, `simulate`'s workers are this same program
        from game.cli import main

        return main()
    except SystemExit as leaving:  # argparse's way out
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        text = _CANNOT_START.format(error=f"{type(error).__name__}: {error}"[:300], log=_log(error))
        if sys.stderr:
            print(text, file=sys.stderr)
        return 1


def _log(error: Exception) -> str:
    with suppress(Exception):
        from game.storage.crash_log import log_error

        if log := log_error(error):
            return f"The details, for a bug report, are in\n{log}"
    return "No log could be written."


if __name__ == "__main__":
    sys.exit(start())
