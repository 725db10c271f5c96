"""A board file as plain data, with all that it inherits, however faulty its values are."""

from collections.abc import Container
from typing import Any

from game.formats.boards import BY_ENTRY, resolved_entries
from game.formats.reading.nodes import List, Map, Node
from game.formats.reading.problems import Place
from game.formats.reading.reader import Entries, Reader
from game.formats.writing.data import Data, FileText, Steps, as_mapping, key_name


def resolved_data(node: Node, files: Container[str] | None = None) -> tuple[Data, dict[Place, Steps]]:
    """Also says which value stands at each place in the files. Raises `Refused`.

    With `files`, it has only the entries that stand in one of those.
    """
    reader, places = Reader(node.place.file), dict[Place, Steps]()

    def wanted(entries: Entries) -> Entries:
        for name, key in list(entries.keys_at.items()):
            if files is not None and key.place.file not in files:
                del entries[name], entries.keys_at[name]
        return entries

    def plain(node: Node, steps: Steps) -> Any:
        places[node.place] = steps
        if isinstance(node, List):
            return [plain(item, (*steps, index)) for index, item in enumerate(node.items)]
        if isinstance(node, Map):
            entries = wanted(reader.entries(node, spell=key_name))
            places.update({key.place: (*steps, name) for name, key in entries.keys_at.items()})
            return {name: plain(value, (*steps, name)) for name, value in entries.items()}
        return None if node.empty else FileText(node.text, steps, node.place)

    entries = wanted(resolved_entries(reader, node))
    return {name: plain(value, (name,)) for name, value in entries.items()}, places


def with_changes(own: Data, old: Data, new: Data, by_entry: tuple[str, ...] = BY_ENTRY) -> Data:
    """What a file is to say. `own` is what it says now; `old` and `new` also have what it inherits."""
    changed: Data = {}
    for key in new if own.keys() == old.keys() and not by_entry else {**own, **new}:
        if key not in new:
            changed |= {} if key in old else {key: own[key]}
        elif key in old and new[key] == old[key]:
            changed |= {key: own[key]} if key in own else {}
        elif key in by_entry and isinstance(new[key], dict):
            changed[key] = with_changes(as_mapping(own.get(key)), as_mapping(old.get(key)), new[key], ())
        else:
            changed[key] = new[key]
    return changed
