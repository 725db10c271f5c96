"""The one rule for names: printable text on one line, and the same name whatever its capitals."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

LONGEST_NAME = 16  # that can be typed; a longer one in a file is kept

_INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0]")


def printable(text: str) -> str:
    """Return the text without control, zero-width and broken characters, which upset fonts."""
    if not text.isprintable():
        text = "".join(map(_shown, text))
    return text if text.isascii() else _INVISIBLE.sub("", text)


def _shown(letter: str) -> str:
    if letter.isprintable() or letter == "\u00a0":
        return letter
    return " " if letter.isspace() else ""


def tidied(text: str) -> str:
    """Return the text as a name. It is empty if the text is no name."""
    return " ".join(printable(text).split())


def key_of_name(name: str) -> str:
    """Return what names are compared by, so that ANN and Ann are the same."""
    return unicodedata.normalize("NFKC", tidied(name)).casefold()


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number if it is taken: a second Ann becomes "Ann 2"."""
    keys = set(map(key_of_name, taken))
    numbered = (f"{name} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if key_of_name(one) not in keys)
