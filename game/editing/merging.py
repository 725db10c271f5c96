"""ruamel.yaml respaces lines, and ties a comment to the value above it. Merging by lines undoes both."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: list[str]


def merged(before: str, as_written: str, after: str) -> str:
    """The text `as_written`, with the change that turns the dump `before` into the dump `after`."""
    base, changed = before.split("\n"), after.split("\n")
    edits = [_round_notes(base, hunk, changed) for hunk in _hunks(base, changed)]
    spellings = [
        own
        for own in _hunks(base, as_written.split("\n"))
        if not any(own.start < edit.end and edit.start < own.end for edit in edits)
    ]
    for start, end, lines in sorted(edits + spellings, reverse=True):
        base[start:end] = lines
    return "\n".join(base)


def _hunks(base: list[str], other: list[str]) -> Iterator[_Hunk]:
    for kind, start, end, first, last in SequenceMatcher(None, base, other, autojunk=False).get_opcodes():
        if kind == "replace" and end - start == last - first:
            yield from (_Hunk(at, at + 1, [line]) for at, line in enumerate(other[first:last], start))
        elif kind != "equal":
            yield _Hunk(start, end, other[first:last])


def _is_note(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _round_notes(base: list[str], hunk: _Hunk, changed: list[str]) -> _Hunk:
    """The comments and blank lines below a value belong to what follows it."""
    start, end, lines = hunk
    if start == end:
        while start and lines[0][:1] == " " and base[start - 1][:1] in ("", "#"):
            start = end = start - 1
    while end > start and _is_note(base[end - 1]) and not (base[end - 1] and base[end - 1] in changed):
        end -= 1
    return _Hunk(start, end, lines)
