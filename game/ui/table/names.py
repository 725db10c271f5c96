"""The players' names, as the window can draw them."""

from dataclasses import replace
from functools import lru_cache

from game.formats.records import Record
from game.people.person import guest_name
from game.play.match import guests_of
from game.text.translator import Translator
from game.ui.core.text.fonts import can_draw

LONGEST_SHOWN = 24


def words_at(words: Translator, record: Record) -> Translator:
    """A name that no font can draw is shown by its guest's, and a very long one is cut."""
    words = words.at(record)
    return replace(words, names=tuple(map(shown_name, words.names, guests_of(record))))


@lru_cache(maxsize=256)
def shown_name(name: str, guest: int) -> str:
    name = name if len(name) <= LONGEST_SHOWN else f"{name[: LONGEST_SHOWN - 1].rstrip()}…"
    return name if can_draw(name) else guest_name(guest)
