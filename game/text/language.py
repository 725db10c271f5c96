"""Which language the player's system speaks."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.text.catalogue import DEFAULT, languages


def choose_language(*wishes: str | None) -> str:
    """The first of `wishes` that there is a catalogue for; failing that, of the system's."""
    known = languages()
    for wish in (*wishes, *_system_languages()):
        if wish and (code := wish.replace("-", "_").split(".")[0].split("_")[0].lower()) in known:
            return code
    return DEFAULT


def _system_languages() -> Iterator[str]:
    yield from os.environ.get("LANGUAGE", "").split(":")
    yield os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    if sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":  # an app that is double-clicked has no LANG
        import plistlib

        with suppress(OSError, ValueError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            yield from plistlib.loads(preferences.read_bytes()).get("AppleLanguages", [])
