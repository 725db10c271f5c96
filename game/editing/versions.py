"""A board's earlier versions, and what is different in each."""

from contextlib import suppress
from typing import Any, NamedTuple

from game import progress
from game.editing.document import BoardDocument
from game.formats.reading.decoding import decode
from game.formats.reading.nodes import parse
from game.formats.reading.problems import Refused
from game.formats.resolving import resolved_data
from game.formats.writing.data import Data, as_list, as_mapping


class EarlierVersion(NamedTuple):
    """It differs from the board of now in these top-level `sections`, and in the fields of these names."""

    when: float
    content: bytes
    sections: list[str]
    fields: list[Any]  # each one text, or one for each language


def earlier_versions(document: BoardDocument) -> list[EarlierVersion]:
    """The latest first, and each content once."""
    found, seen, now, file = [], {document.content}, document.data, str(document.path)
    for when, content in progress.each(document.history.versions()):
        if content not in seen:
            seen.add(content)
            then = now
            with suppress(Refused):
                then = resolved_data(parse(decode(content, file), file))[0]
            sections = [key for key in {**then, **now} if key != "id" and then.get(key) != now.get(key)]
            casinos = _casinos(now)
            fields = [one["casino"] for one in _casinos(then) if one not in casinos and one.get("casino")]
            found.append(EarlierVersion(when, content, sections, fields))
    return found


def _casinos(board: Data) -> list[Data]:
    areas = map(as_mapping, as_list(board.get("track")))
    return [field for area in areas for field in as_list(area.get("fields")) if isinstance(field, dict)]
