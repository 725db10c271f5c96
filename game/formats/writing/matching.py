"""Which entry of a text each part of changed data was, and where the comments of vanished entries go."""

from collections import Counter, defaultdict
from typing import Any

from game.formats.writing.data import FileText, Steps, as_mapping
from game.formats.writing.layout import MERGE, WrittenEntry, WrittenValue


class Matching:
    """A removed entry takes its comments along, unless `keeps_comments`. Those of a replaced one stay."""

    def __init__(self, root: WrittenEntry, data: Any, keeps_comments: bool) -> None:
        self._entries = {entry.steps: entry for entry in reversed(list(root.with_all_below()))}
        self.sources: dict[Steps, WrittenEntry] = {}  # by the steps in the changed data
        self._taken: set[WrittenEntry] = set()
        self._replaced: set[WrittenEntry] = set()  # those whose value is written anew
        self._take(root, data, (), False)
        self.adopted: dict[WrittenEntry | None, list[str]] = defaultdict(list)  # under None: for the end
        self._waiting: list[str] = []
        self._keeps_comments = keeps_comments
        self._rehome(root)
        self.adopted[None] += self._waiting

    def keeps_form(self, entry: WrittenEntry) -> bool:
        """Whether its value can be written as it was, apart from what has changed inside."""
        return entry not in self._replaced

    def _take(self, entry: WrittenEntry | None, data: Any, steps: Steps, in_brackets: bool) -> None:
        old = None
        if entry:
            self.sources[steps] = entry
            self._taken.add(entry)
            if _fits(entry, data, in_brackets):
                old = entry.value
            else:
                self._replaced.add(entry)
        in_brackets |= bool(old and not old.is_block)
        if isinstance(data, dict):
            own = {entry.steps[-1]: entry for entry in reversed(old.entries if old else [])}
            gone = {entry.steps: entry for key, entry in own.items() if key not in data and key != MERGE}
            for key, inner in data.items():
                renamed = gone.pop(origin_of(inner) or (), None) if gone and key not in own else None
                self._take(own.get(key) or renamed, inner, (*steps, key), in_brackets)
        elif isinstance(data, list):
            for index, item in enumerate(self._items(old, data, steps)):
                self._take(item, data[index], (*steps, index), in_brackets)

    def _items(self, old: WrittenValue | None, data: list[Any], steps: Steps) -> list[WrittenEntry | None]:
        """Match list items by their origin, which may be a list like this one; else by their value; else by
        their place.
        """
        own = old.entries if old else []
        found: list[WrittenEntry | None] = [None] * len(data)

        def claim(index: int, entry: WrittenEntry | None) -> None:
            if entry and not found[index] and entry not in self._taken:
                found[index] = entry
                self._taken.add(entry)

        shapes = [_shape((*steps, 0)), *(_shape(entry.steps) for entry in own[:1])]
        for index in sorted(range(len(data)), key=lambda at: not _texts_in(data[at])):
            if (origin := origin_of(data[index])) and _shape(origin) in shapes:
                claim(index, self._entries.get(origin))
        for index in [at for at in range(len(data)) if not found[at]]:
            same = (one for one in own if one not in self._taken and one.value.data == data[index])
            claim(index, next(same, None))
        for index, entry in enumerate(own if len(own) == len(data) else []):
            claim(index, entry)
        return found

    def _rehome(self, entry: WrittenEntry) -> None:
        """Give the comments of removed entries a new home, in the order of the text, so that waiting comments
        go to the next entry that remains.
        """
        if entry in self._taken:
            self.adopted[entry] += self._waiting
            self._waiting = []
        for inner in entry.value.entries:
            below = list(inner.with_all_below())
            if inner in self._taken or not self._taken.isdisjoint(below):
                self._waiting += [] if inner in self._taken else _comment_lines(inner)
                self._rehome(inner)
                continue
            comments = [line for one in below for line in _comment_lines(one)]
            if entry in self._replaced:
                self.adopted[entry] += comments
            elif self._keeps_comments or entry not in self._taken:
                self._waiting += comments
            elif entry.value.is_block:  # what a blank line sets apart is not about this entry
                blanks = [at for at, line in enumerate(inner.above) if not line.strip()]
                self._waiting += filter(str.strip, inner.above[: max(blanks, default=0)])


def origin_of(data: Any) -> Steps | None:
    """Where it stood when it was read. A mapping or a list stood where most of what it holds did."""
    if isinstance(data, FileText):
        return data.steps
    inner = _texts_in(data) or (data if isinstance(data, list) else as_mapping(data).values())
    votes = Counter(steps[:-1] for steps in map(origin_of, inner) if steps)
    return votes.most_common(1)[0][0] if votes else None


def _texts_in(data: Any) -> list[FileText]:
    return [one for one in as_mapping(data).values() if isinstance(one, FileText)]


def _shape(steps: Steps) -> Steps:
    return tuple(step if isinstance(step, str) else 0 for step in steps)


def _fits(entry: WrittenEntry, data: Any, in_brackets: bool) -> bool:
    value = entry.value
    if in_brackets and not entry.in_brackets and (value.is_block or not value.is_collection):
        return bool(value.alias)
    if not value.is_collection:
        return bool(value.alias) or value.data == data
    return type(data) is type(value.data) and bool(data or not value.is_block)


def _comment_lines(entry: WrittenEntry) -> list[str]:
    return [" " * entry.column + comment for comment in entry.comments]
