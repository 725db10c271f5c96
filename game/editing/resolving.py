"""A board file as plain data, with all that it inherits, however faulty its values are."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.editing.data import Data, Steps
from game.formats.boards import entry_name, resolved_entries
from game.formats.pictures import ENDINGS
from game.formats.reading.nodes import List, Map, Node
from game.formats.reading.problems import Place
from game.formats.reading.reader import Reader

_AMERICAN = {"color": "colour", "colors": "colours"}


def key_name(key: str) -> str:
    return _AMERICAN.get(name := entry_name(key), str(name))


def resolved_data(node: Node) -> tuple[Data, dict[Place, Steps]]:
    """Also says which value stands at each place in the files. Raises `Refused`."""
    reader, places = Reader(node.place.file), dict[Place, Steps]()

    def plain(node: Node, steps: Steps) -> Any:
        places[node.place] = steps
        if isinstance(node, List):
            return [plain(item, (*steps, index)) for index, item in enumerate(node.items)]
        if isinstance(node, Map):
            entries = reader.entries(node, spell=key_name)
            places.update({key.place: (*steps, name) for name, key in entries.keys_at.items()})
            return {name: plain(value, (*steps, name)) for name, value in entries.items()}
        return None if node.empty else _rebased(node.text, node.place.file, reader.file)

    entries = resolved_entries(reader, node)
    return {name: plain(value, (name,)) for name, value in entries.items()}, places


def _rebased(text: str, named_in: str, edited: str) -> str:
    """An inherited picture is named from the edited file's folder."""
    if Path(named_in).parent != Path(edited).parent and text.lower().endswith(ENDINGS):
        with suppress(ValueError):  # on another drive
            return Path(os.path.relpath(Path(named_in).parent / text, Path(edited).parent)).as_posix()
    return text
