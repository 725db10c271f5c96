"""The catalogues, one YAML file a language, and choosing among them."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from babel import Locale, localedata

from game.formats.reading.nodes import LOADER
from game.formats.shipped import ASSETS

FOLDER = ASSETS / "text"
DEFAULT = "en"


def languages() -> list[str]:
    return sorted((path.stem for path in FOLDER.glob("*.yaml")), key=lambda code: (code != DEFAULT, code))


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """A language's templates by dotted key."""
    return dict(_flat(yaml.compose(_source(language), LOADER), ""))


@cache
def own_name(language: str) -> str:
    """What a language calls itself. Where that stands first in its file, the rest is not read."""
    texts = (event.value for event in yaml.parse(_source(language), LOADER) if hasattr(event, "value"))
    if next(texts, None) == "language":
        return str(next(texts))
    return catalogue(language).get("language", language)


def plural_form(language: str, count: int) -> str:
    """Return the form that a language uses for a count: `one`, `other`, or in some also `few` or `many`."""
    return _locale(language).plural_form(count)


def entry_key(*parts: str) -> str:
    """A dotted key, without the parts that are empty."""
    return ".".join(filter(None, parts))


@cache
def _locale(language: str) -> Locale:
    """A catalogue that a player adds to the packaged app has no locale there, and counts as English does."""
    return Locale(language if localedata.exists(language) else DEFAULT)


def _source(language: str) -> bytes:
    return (FOLDER / f"{language}.yaml").read_bytes()


def _flat(tree: Any, prefix: str) -> Iterator[tuple[str, str]]:
    for key, node in tree.value:
        if isinstance(node, yaml.MappingNode):
            yield from _flat(node, f"{prefix}{key.value}.")
        else:
            yield prefix + key.value, node.value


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
