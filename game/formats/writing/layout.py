"""Where each entry of a YAML text stands, and which comments belong to it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import yaml

from game.formats.reading.nodes import LOADER, as_parsed
from game.formats.writing.data import FileText, Steps, as_list, as_mapping, key_name

MERGE = "<<"
COMMENT = re.compile("#.*")
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s|#.*)*+)*")
_LINES_ABOVE = re.compile(r"(?:\n *+(?:#.*)?)++\Z")
_BLANK = re.compile(r"(?:\s|#.*)*+")


@dataclass(eq=False)
class WrittenValue:
    """It stands from `start` to `end` in the text, without its anchor. `data` is what it says."""

    start: int
    end: int
    data: Any = None
    style: str = ""  # of a text: its quote, or | or >
    anchor: str = ""
    alias: str = ""
    is_block: bool = False
    entries: list[WrittenEntry] = field(default_factory=list)

    @property
    def is_collection(self) -> bool:
        return isinstance(self.data, dict | list) and not self.alias


@dataclass(eq=False)
class WrittenEntry:
    """A key with its value, or an item of a list. It begins at the key or the dash."""

    steps: Steps
    start: int
    column: int
    in_brackets: bool
    key: str  # as it is spelt; empty for an item
    value: WrittenValue
    above: list[str] = field(default_factory=list)  # whole lines: comments and blank ones
    head: str = ""  # from `start` up to the value, or to the end of the line above a block
    beside: str = ""  # the comment after it, with the space before that
    inside: list[str] = field(default_factory=list)  # comments in its brackets that no entry has

    @property
    def comments(self) -> list[str]:
        """Return the entry's own comments, without those of the entries in it."""
        parts = [*self.above, self.head[len(self.key) :], self.beside, *self.inside]
        return [comment for part in parts for comment in COMMENT.findall(part)]

    def with_all_below(self) -> Iterator[WrittenEntry]:
        yield self
        for entry in self.value.entries:
            yield from entry.with_all_below()


class YamlLayout:
    """`root` stands for the whole document: what lies before it is its `head`. Raises `Refused`."""

    def __init__(self, text: str) -> None:
        self.text = as_parsed(text).removesuffix("\n") + "\n"
        self._lines = [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]
        self._events: Iterator[Any] = yaml.parse(self.text, LOADER)
        self._anchors: dict[str, Any] = {}
        first = next(event for event in self._events if isinstance(event, yaml.NodeEvent))
        value = self._value(first, (), False)
        self.root = WrittenEntry((), 0, 0, False, "", value, head=self.text[: value.start])
        self.tail = self.text[self._attach(self.root, value.start) :]

    def _at(self, mark: Any) -> int:
        return int(self._lines[mark.line] + mark.column)

    def _past(self, pattern: re.Pattern[str], start: int) -> int:
        found = pattern.match(self.text, start)
        return found.end() if found else start

    def _value(self, event: Any, steps: Steps, in_brackets: bool) -> WrittenValue:
        start, end = self._at(event.start_mark), self._at(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return WrittenValue(start, end, self._anchors[str(event.anchor)], alias=str(event.anchor))
        if event.anchor or event.tag:
            start = min(end, self._past(_ANCHOR_AND_TAG, start))
        value = WrittenValue(start, end, anchor=event.anchor or "")
        if isinstance(event, yaml.ScalarEvent):
            value.style, value.end = event.style or "", start + len(self.text[start:end].rstrip())
            is_empty = not event.style and event.value in ("", "~", "null")
            value.data = None if is_empty else FileText(event.value, steps)
        else:
            value.is_block = not (event.flow_style or in_brackets)
            self._fill(value, isinstance(event, yaml.MappingStartEvent), steps)
        self._anchors[value.anchor] = value.data
        return value

    def _fill(self, whole: WrittenValue, is_mapping: bool, steps: Steps) -> None:
        in_brackets = not whole.is_block
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            start, key = self._at(event.start_mark), ""
            step: str | int = len(whole.entries)
            if is_mapping:
                name = self._value(event, (), in_brackets)
                key = self.text[start : name.end]
                step = MERGE if key == MERGE else key_name(str(name.data))
                event = next(self._events)
            elif whole.is_block:
                start = self._past(_BLANK, whole.entries[-1].value.end if whole.entries else whole.start)
            value = self._value(event, (*steps, step), in_brackets)
            if value.start == value.end and in_brackets and is_mapping:  # YAML puts it at the next comma
                value.start = value.end = start + len(self.text[start : value.start].rstrip())
            column = start - self.text.rfind("\n", 0, start) - 1
            whole.entries.append(WrittenEntry((*steps, step), start, column, in_brackets, key, value))
        if whole.is_block or self.text[whole.start] not in "[{":  # `[a: b]` has a mapping without braces
            whole.start, whole.end = whole.entries[0].start, whole.entries[-1].value.end
        else:
            whole.end = self._at(event.end_mark)
        whole.data = _mapping(whole.entries) if is_mapping else [one.value.data for one in whole.entries]

    def _attach(self, entry: WrittenEntry, head_end: int) -> int:
        """Hand out the comments in and after its value. Returns where the last of them ends."""
        value, text = entry.value, self.text
        if value.is_block:
            end = head_end
            for inner in value.entries:
                inner.above = text[end : inner.start].split("\n")[1:-1]
                end = self._attach(inner, self._cut_head(inner))
            return end
        self._attach_in_brackets(entry)
        if entry.in_brackets:
            return value.end
        end = text.index("\n", value.end)
        entry.beside = text[value.end : end]
        if value.style in ("|", ">"):
            entry.inside = COMMENT.findall(text[value.start : text.index("\n", value.start)])
        return end

    def _cut_head(self, entry: WrittenEntry) -> int:
        end = entry.value.start
        if entry.value.is_block:
            end = entry.start + len(_LINES_ABOVE.sub("", self.text[entry.start : end]))
        entry.head = self.text[entry.start : end]
        return end

    def _attach_in_brackets(self, entry: WrittenEntry) -> None:
        value, before = entry.value, None
        for inner in [*value.entries, None] if value.is_collection else []:
            gap = self.text[before.value.end if before else value.start : inner.start if inner else value.end]
            first, *lines = gap.split("\n")
            if before and (found := re.search(" *#.*", first)):
                before.beside = found[0]
            elif not before:
                entry.inside += COMMENT.findall(first)
            if inner:
                inner.above = [" " * inner.column + one for one in COMMENT.findall("\n".join(lines))]
                self._attach(inner, self._cut_head(inner))
            else:
                entry.inside += COMMENT.findall("\n".join(lines))
            before = inner


def _mapping(entries: list[WrittenEntry]) -> dict[str, Any]:
    """Return the mapping as the reader takes it: of two like keys the first counts, and merged ones come
    last.
    """
    own = [(str(one.steps[-1]), one.value.data) for one in entries]
    merged = [
        pair for key, data in own if key == MERGE for one in as_list(data) for pair in as_mapping(one).items()
    ]
    found: dict[str, Any] = {}
    for key, data in own + merged:
        if key != MERGE:
            found.setdefault(key, data)
    return found
