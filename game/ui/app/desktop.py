"""Handing a file or a folder to the system's own programs."""

import os
import subprocess
import sys
from pathlib import Path


class Openers:
    """The system's opener tells only by its exit status, and only later, that it has found no program."""

    def __init__(self) -> None:
        self._running: dict[subprocess.Popen[bytes], Path] = {}
        self._failed: list[Path] = []

    def open(self, path: Path) -> None:
        try:
            if opener := show(path):
                self._running[opener] = path
        except OSError:
            self._failed.append(path)

    def failed(self) -> list[Path]:
        """Each is told once."""
        for opener in [one for one in self._running if one.poll() is not None]:
            path = self._running.pop(opener)
            if opener.returncode > 0:
                self._failed.append(path)
        failed, self._failed = self._failed, []
        return failed


def show(path: Path) -> subprocess.Popen[bytes] | None:
    """Open a folder, or a text file in an editor. Raises OSError if there is no program for it."""
    path = Path(os.path.realpath(path))  # the Microsoft Store's Python sees an %APPDATA% that others do not
    if sys.platform == "win32":
        _show_on_windows(path)
        return None
    opener = ["xdg-open"] if sys.platform != "darwin" else ["open"] if path.is_dir() else ["open", "-t"]
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        [*opener, str(path)],
        env=outside_environment(),
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
    )


def outside_environment() -> dict[str, str]:
    """The packaged app loads its own libraries, which would break the system's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if before := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = before
    return {name: value for name, value in environment.items() if not name.startswith("_PYI_")}


def _show_on_windows(path: Path) -> None:
    if sys.platform == "win32":
        import ctypes

        bundle = getattr(sys, "_MEIPASS", None)
        ctypes.windll.kernel32.SetDllDirectoryW(None)  # children inherit it
        try:
            os.startfile(path, "open" if path.is_dir() else "edit")
        except OSError:  # nothing is registered for .yaml
            subprocess.Popen(
                ["explorer" if path.is_dir() else "notepad", str(path)], env=outside_environment()
            )
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
