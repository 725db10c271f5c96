"""Writing changed data into a YAML text. Comments stay with their entries, and the rest stays as typed."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from game.formats.reading.nodes import parse_board, top_entries
from game.formats.reading.problems import Refused
from game.formats.writing.data import Data, Steps, as_mapping, as_texts, at, each_text, put
from game.formats.writing.dumping import dump
from game.formats.writing.layout import COMMENT, MERGE, WrittenEntry, WrittenValue, YamlLayout
from game.formats.writing.matching import Matching

_LONGEST_LINE = 90  # of a new value that is written in brackets
_INDENT = 2
_PLAIN = re.compile("0|-?[1-9][0-9]{0,17}|true|false")


class YamlText:
    """A mapping as somebody has typed it. `data` is what it says. Raises `Refused`."""

    def __init__(self, text: str) -> None:
        self._layout = YamlLayout(text)
        self.data: Data = as_mapping(self._layout.root.value.data)

    @property
    def comments(self) -> list[str]:
        own = [comment for entry in self._layout.root.with_all_below() for comment in entry.comments]
        return own + COMMENT.findall(self._layout.tail)

    def saying(self, data: Data, keeps_comments: bool = False) -> str:
        """A text that says `data` and nothing else. With `keeps_comments`, removed entries leave theirs."""
        data = self._with_shared_changes(as_texts(data))
        text = _Writer(self._layout, Matching(self._layout.root, data, keeps_comments)).document(data)
        with suppress(Refused):
            if _trimmed(YamlText(text).data) == _trimmed(data):
                return text
        # YAML has rare forms that cannot be spliced, such as keys after a question mark.
        return "".join(f"{comment}\n" for comment in self.comments) + dump(_plain(data))

    def _with_shared_changes(self, data: Data) -> Data:
        """Move a change to its anchor under an `x-` key, if all users of that anchor change alike."""
        root = self._layout.root
        stores = [entry for entry in root.value.entries if str(entry.steps[0]).startswith("x_")]
        anchored = [one for store in stores for one in store.with_all_below() if one.value.anchor]
        if not anchored:
            return data
        wishes = defaultdict(list)
        for steps, entry in Matching(root, data, False).sources.items():
            wishes[entry.value.alias].append(at(data, steps))
        for entry in anchored:
            wished = wishes[entry.value.anchor]
            if (
                entry.steps[0] in data
                and wished
                and all(one == wished[0] != entry.value.data for one in wished)
            ):
                data = put(data, entry.steps, _plain(wished[0]))
        return data


def with_entries(text: str, entries: Data) -> str:
    """Return the text with these top-level entries set. Raises `Refused`."""
    with suppress(Refused):  # new ones can mostly go at the end, which is far quicker
        own, longer = (
            top_entries(parse_board(text, "")),
            text.removesuffix("\n") + "\n" + dump(_plain(entries), False),
        )
        after = top_entries(parse_board(longer, "")) if own.keys().isdisjoint(entries) else {}
        if after.keys() == {*own, *entries} and all(after[key] == node for key, node in own.items()):
            return longer
    document = YamlText(text)
    if (data := document.data | entries) == document.data:
        return text
    return document.saying(data)


class _Piece(NamedTuple):
    """An entry's text. Its first line has no indentation."""

    above: list[str]
    text: str
    beside: str = ""


class _Writer:
    def __init__(self, layout: YamlLayout, matching: Matching) -> None:
        self.layout, self.text, self.matching = layout, layout.text, matching
        self._defined: dict[str, Any] = {}  # the anchors that have been written so far
        self._lifted: set[WrittenEntry] = set()

    def document(self, data: Data) -> str:
        root = self.layout.root
        if self.matching.keeps_form(root):
            body = self._in_old_form(root, data, ()).removeprefix("\n").lstrip(" ")
        else:
            body = self._block(None, data, (), 0).lstrip()
        left = "".join(f"{line.strip()}\n" for line in self.matching.adopted[None])
        return f"{root.head}{body}{root.beside}{self.layout.tail}{left}"

    def _entry(self, data: Any, steps: Steps, column: int, in_brackets: bool) -> _Piece:
        old, key = self.matching.sources.get(steps), steps[-1]
        label = ("" if in_brackets else "- ") if isinstance(key, int) else f"{_text(key)}: "
        if old is None:
            above = self._lifted_from_below(data, steps)
            return _Piece(above, _joined(label, self._new(data, steps, column, in_brackets)))
        shift, value = column - old.column, old.value
        above = [line for line in old.above if old not in self._lifted or not _is_outside(line, old)]
        above = self.matching.adopted[old] + [_shifted(f"\n{line}", shift)[1:] for line in above]
        is_same_key = not old.key or old.steps[-1] == key
        label = f"{old.key}: " if old.key and is_same_key else label
        label += f"&{value.anchor} " * bool(value.anchor)
        has_same_head = is_same_key and old.in_brackets == in_brackets
        if self.matching.keeps_form(old) and (
            not value.alias or self._defined.get(value.alias, self) == data
        ):
            written = self._in_old_form(old, data, steps)
            if has_same_head or "#" in old.head:
                label = old.head if is_same_key else _text(str(key)) + old.head[len(old.key) :]
            is_compact = value.is_block and "\n" not in self.text[old.start : value.start]
            piece = _Piece(above, _shifted(_joined(label, written, is_compact), shift), old.beside)
        else:
            above += [" " * column + one for one in COMMENT.findall(old.head[len(old.key) :]) + old.inside]
            if has_same_head and not value.is_block and value.data and not re.search("[\n!]", old.head):
                label = old.head
            written = self._new(data, steps, column, in_brackets, value.style)
            if written.startswith("\n") and old.beside.strip():
                piece = _Piece(above, label.rstrip() + old.beside + written)
            else:
                piece = _Piece(above, _joined(label, written), old.beside)
        self._defined[value.anchor] = data
        return piece

    def _lifted_from_below(self, data: Any, steps: Steps) -> list[str]:
        """An area that is split off again gets back the comments that its first field has kept for it."""
        for key, inner in as_mapping(data).items():
            if isinstance(inner, list) and (first := self.matching.sources.get((*steps, key, 0))):
                self._lifted.add(first)
                return [line for line in first.above if _is_outside(line, first)]
        return []

    def _in_old_form(self, old: WrittenEntry, data: Any, steps: Steps) -> str:
        """A block begins with a line break."""
        value = old.value
        if not value.is_collection:
            return self.text[value.start : value.end]
        if value.is_block:
            return self._block(value, data, steps, value.entries[0].column)
        entries, pieces = self._pieces(value, data, steps, None, True)
        edges = [
            value.start,
            *(edge for one in value.entries for edge in (one.start, one.value.end)),
            value.end,
        ]
        gaps = [self.text[start:end] for start, end in list(pairwise(edges))[::2]]
        is_as_before = entries == value.entries and all(
            piece.above == entry.above for piece, entry in zip(pieces, value.entries, strict=True)
        )
        if not is_as_before:
            if old.inside or "#" in "".join(gaps) or any(one.above or one.beside.strip() for one in pieces):
                return _spread(pieces, old.inside, isinstance(data, dict), old.column)
            opening, closing = "{}" if isinstance(data, dict) else "[]"
            if len(gaps) < 2 or not gaps[0] or not pieces:
                gaps = [opening, closing]
            between = [*gaps[1:-1], *[", "] * len(pieces)][: max(0, len(pieces) - 1)]
            gaps = [gaps[0], *between, gaps[-1]]
        texts = [*(piece.text for piece in pieces), "", ""]
        return "".join(gap + text for gap, text in zip(gaps, texts, strict=False))

    def _block(self, old: WrittenValue | None, data: Any, steps: Steps, column: int) -> str:
        pieces = self._pieces(old, data, steps, column, False)[1]
        lines = (line for one in pieces for line in (*one.above, " " * column + one.text + one.beside))
        return "".join(f"\n{line}" for line in lines)

    def _pieces(
        self, old: WrittenValue | None, data: Any, steps: Steps, column: int | None, in_brackets: bool
    ) -> tuple[list[WrittenEntry | None], list[_Piece]]:
        """Return the pieces of text, with the entry that each was. Without a `column`, each keeps its own."""
        keys: list[Any] = list(data if isinstance(data, dict) else range(len(data)))
        entries: list[WrittenEntry | None] = []
        pieces: list[_Piece] = []
        extras = self._extras(old, data) if old and isinstance(data, dict) else {}
        merged: Data = {}
        for entry in extras.values():
            merged = (self._merged(entry, data) or {} if entry.steps[-1] == MERGE else {}) | merged

        def add_extras(up_to: int) -> None:
            for index in [place for place in extras if place <= up_to]:
                entries.append(entry := extras.pop(index))
                pieces.append(_Piece(entry.above, self.text[entry.start : entry.value.end], entry.beside))
                self._defined |= {one.value.anchor: one.value.data for one in entry.with_all_below()}

        for key in keys:
            add_extras(len(pieces))
            source = self.matching.sources.get((*steps, key))
            if source or key not in merged or merged[key] != data[key]:
                own = (source.column if source else 0) if column is None else column
                entries.append(source)
                pieces.append(self._entry(data[key], (*steps, key), own, in_brackets))
        add_extras(max(extras, default=0))
        return entries, pieces

    def _extras(self, old: WrittenValue, data: Data) -> dict[int, WrittenEntry]:
        """Return, by their places: merges that still hold, and repeated keys, which are for the writer to
        mend.
        """
        seen, found = set(), {}
        for index, entry in enumerate(old.entries):
            key = entry.steps[-1]
            if (self._merged(entry, data) is not None) if key == MERGE else (key in seen and key in data):
                found[index] = entry
            seen.add(key)
        return found

    def _merged(self, merge: WrittenEntry, data: Data) -> Data | None:
        """What it brings in. None if that is more than `data` has, or it holds a value that is overruled."""
        value, found = merge.value, dict[str, Any]()
        for source in [one.value for one in value.entries] if isinstance(value.data, list) else [value]:
            given = self._defined.get(source.alias) if source.alias else source.data
            if not isinstance(given, dict) or not given.keys() <= data.keys():
                return None
            if not source.alias and any(data[key] != one for key, one in given.items()):
                return None
            found = given | found
        return found

    def _new(self, data: Any, steps: Steps, column: int, in_brackets: bool, style: str = "") -> str:
        if not isinstance(data, dict | list):
            return _text(data, style)
        if data and not in_brackets and (_is_long(data) or self._holds_a_block(data, steps)):
            return self._block(None, data, steps, column + _INDENT)
        pieces = self._pieces(None, data, steps, None, True)[1]
        if any(piece.above or piece.beside.strip() for piece in pieces):
            return _spread(pieces, [], isinstance(data, dict), column)
        return ", ".join(piece.text for piece in pieces).join("{}" if isinstance(data, dict) else "[]")

    def _holds_a_block(self, data: Any, steps: Steps) -> bool:
        """Whether something that has moved into it stood on lines of its own."""
        keys: Any = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
        return any(
            ((old := self.matching.sources.get((*steps, key))) and not old.in_brackets)
            or self._holds_a_block(data[key], (*steps, key))
            for key in keys
        )


def _spread(pieces: list[_Piece], notes: list[str], is_mapping: bool, column: int) -> str:
    """Brackets with one entry on a line, so that each can have its comments."""
    lines = []
    for piece in pieces:
        lines += [*(line.strip() for line in piece.above), f"{piece.text},{piece.beside.rstrip()}"]
    inner = "".join(f"\n{' ' * (column + 2 * _INDENT)}{line}" for line in lines + notes if line)
    return f"{inner}\n{' ' * (column + _INDENT)}".join("{}" if is_mapping else "[]")


def _joined(label: str, value: str, is_compact: bool | None = None) -> str:
    """A block begins on the line of its dash if it `is_compact`, and a new one does where it can."""
    if not value.startswith("\n"):
        return label + value
    if is_compact is None:
        is_compact = label == "- "
    return label + value.lstrip() if is_compact and value.lstrip()[:1] != "#" else label.rstrip(" ") + value


def _shifted(text: str, columns: int) -> str:
    """All lines but the first."""
    if columns < 0:
        return re.sub(f"\n {{0,{-columns}}}", "\n", text)
    return re.sub("\n(?=.)", "\n" + " " * columns, text) if columns else text


def _is_outside(line: str, entry: WrittenEntry) -> bool:
    return bool(line.strip()) and len(line) - len(line.lstrip()) < entry.column


def _is_long(data: Any) -> bool:
    """A deck or a choice counts too: in brackets, all its later cards or options would go on one line."""
    inner = data if isinstance(data, list) else as_mapping(data).values()
    will_grow = isinstance(data, list) and any("text" in as_mapping(item) for item in data)
    is_nested_long = any(_is_long(one) for one in inner if isinstance(one, dict | list))
    return will_grow or is_nested_long or len(repr(data)) >= _LONGEST_LINE


@lru_cache(maxsize=1024)
def _text(text: str | None, style: str = "") -> str:
    if text is None:
        return "null"
    if style not in ('"', "'") and _PLAIN.fullmatch(text):
        return text
    return dump([str(text)], True, style if style in ('"', "'") else None).strip()[1:-1]


def _plain(data: Any) -> Any:
    """Return the data without the origins of its texts."""
    return each_text(data, str)


def _trimmed(data: Any) -> Any:
    """A block of text ends with a line break or not, by what follows it. The reader trims it."""
    return each_text(data, str.strip)
