"""What is said on the way from photos to a board."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.editing.photo_board import FEWEST_PLACES, MOST_PLACES, PACES
from game.editing.photo_draft import PhotoDraft
from game.editing.place_names import distinct
from game.people.names import printable, tidied
from game.storage.library import BoardFile, numbered
from game.storage.photo_files import PhotoBatch
from game.text.translator import Translator
from game.views.workshop import board_title

_MOST_NAMED = 30  # files


class PaceChoice(NamedTuple):
    key: str
    label: str
    minutes: str
    tip: str


def place_names(words: Translator, draft: PhotoDraft) -> list[str]:
    """Return the names that the board will have. A place without one gets its number."""
    typed = (tidied(place.name) for place in draft.places)
    return distinct(name or words("photos.place", number=number) for number, name in enumerate(typed, 1))


def draft_title(words: Translator, draft: PhotoDraft, boards: Iterable[BoardFile] = ()) -> str:
    """Return the board's name, which none of `boards` has."""
    taken = {board_title(words, one) for one in boards}
    return numbered(tidied(draft.name) or words("photos.usual_name"), taken)


def how_many(words: Translator) -> str:
    return words("photos.how_many", least=FEWEST_PLACES, most=MOST_PLACES)


def too_few(words: Translator, draft: PhotoDraft) -> str:
    return words("photos.missing", count=draft.missing) if draft.missing else ""


def no_room(words: Translator, draft: PhotoDraft) -> str:
    return "" if draft.room else words("photos.full", most=MOST_PLACES)


def batch_report(words: Translator, batch: PhotoBatch) -> str:
    """Say what was not taken, if anything."""
    said = [words("photos.left_out", count=batch.left_out, most=MOST_PLACES)] if batch.left_out else []
    for key, files in (("skipped", batch.skipped), ("repeated", batch.repeated)):
        if files:
            said.append(words(f"photos.{key}", files=_listed(files)))
    return " ".join(said)


def _listed(files: Sequence[Path]) -> str:
    names = [printable(file.name) for file in files[:_MOST_NAMED]]
    return ", ".join([*names, "…"] if len(files) > _MOST_NAMED else names)


def pace_choices(words: Translator) -> list[PaceChoice]:
    return [
        PaceChoice(
            key,
            words(f"photos.pace.{key}"),
            words("photos.minutes", minutes=pace.minutes),
            words("photos.pace_tip", rounds=pace.rounds),
        )
        for key, pace in PACES.items()
    ]
