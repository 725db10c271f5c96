"""Saying "place" for "casino", by the table `with_places` of each catalogue."""

import re
from collections.abc import Mapping
from functools import cache

from game.formats.boards import load_board
from game.rules.declaring import Text
from game.rules.royal.board import RoyalBoard
from game.text.catalogue import catalogue

TABLE = "with_places."

_SETTING = "words"  # entries under this key tell casinos from places, and need both
_KEPT = r"\{[^{}]*\}|`[^`]*`|\.casino\b|(?i:casino[ _-]royal)"


def entry_with_places(language: str, key: str, template: str) -> str:
    return template if _SETTING in key.split(".") else _reworded(language, template)


def label_with_places(language: str, text: Text) -> Text:
    """Reword a label that a board has from the classic one. What its author wrote stays."""
    if (label := text.get(language)) and (language, label) in _classic_labels():
        return {language: _reworded(language, label)}
    return text


@cache
def _reworded(language: str, template: str) -> str:
    table, phrases = _replacements(language)
    return phrases.sub(lambda found: table.get(found[0], found[0]), template)


@cache
def _replacements(language: str) -> tuple[Mapping[str, str], re.Pattern[str]]:
    """The table, and a pattern for what is kept and for each phrase."""
    entries = catalogue(language).items()
    given = {key.removeprefix(TABLE): new for key, new in entries if key.startswith(TABLE)}
    table = {_capitalised(old): _capitalised(new) for old, new in given.items()} | given
    longest_first = [re.escape(old) for old in sorted(table, key=len, reverse=True)]
    return table, re.compile("|".join([_KEPT, *longest_first]))


def _capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


@cache
def _classic_labels() -> frozenset[tuple[str, str]]:
    """They are known by their words, as a save does not tell what its board has inherited."""
    classic = load_board("classic")
    assert isinstance(classic, RoyalBoard)
    return frozenset(pair for kind in classic.field_types.values() for pair in (kind.label or {}).items())
