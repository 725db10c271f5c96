"""The players' names, as the window can draw them."""

from dataclasses import replace
from functools import lru_cache

from game.bots import LEVELS
from game.formats.records import Record
from game.text.translator import Translator
from game.ui.art.guests import guest_key, guest_name, guests_of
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


def computer_lines(words: Translator, record: Record, seat: int) -> list[str]:
    """For a seat's tip: its level and its style, if the computer plays it."""
    if not (level := record.seats[seat].bot):
        return []
    style = words(f"guest.{guest_key(guests_of(record)[seat])}.{record.board.game}")
    return [words("tip.computer", level=words(f"level.{level}.name")), *([style] if level in LEVELS else [])]
