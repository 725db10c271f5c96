"""Changing a value in a board's text, and nothing else: not a comment, not a space."""

import json
import re
from collections.abc import Iterable

from game.formats.reading.nodes import Map, Node, Scalar, parse
from game.formats.reading.problems import Refused
from game.rules.spelling import keyword

_ANCHOR_OR_TAG = re.compile(r"(?:[&!]\S*\s+)*")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""", re.S)
_PLAIN_FILE = re.compile(r"[\w./][\w./-]*")


def with_links(text: str, links: Iterable[tuple[Scalar, str]]) -> str:
    """Each of these nodes of `text` names another file."""
    for node, link in sorted(links, key=lambda one: one[0].place, reverse=True):
        start, end = _span(text, node)
        text = text[:start] + (link if _PLAIN_FILE.fullmatch(link) else _quoted(link)) + text[end:]
    return text


def with_name(text: str, name: str) -> str:
    """A text that is no mapping has no place for a name, and stays as it is."""
    try:
        root = parse(text, "")
    except Refused:
        return text
    if not (isinstance(root, Map) and root.pairs):
        return text
    for key, value in root.pairs:
        if isinstance(key, Scalar) and keyword(key.bare) == "name":
            after_colon = text.index(":", _span(text, key)[1]) + 1
            alias = re.compile(r"\s*\*[^\s,}]+").match(text, after_colon)
            start, end = alias.span() if alias else _span(text, value)
            between = text[after_colon:start]
            return f"{text[:after_colon]}{between if between.strip() else ' '}{_quoted(name)}{text[end:]}"
    first = _offset(text, root.pairs[0][0])
    indent = text[text.rfind("\n", 0, first) + 1 : first]
    gap = ", " if text[_start(text, root)] == "{" else f"\n{indent}"
    return f"{text[:first]}name: {_quoted(name)}{gap}{text[first:]}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _offset(text: str, node: Node) -> int:
    return sum(len(line) + 1 for line in text.split("\n")[: node.place.line - 1]) + node.place.column - 1


def _start(text: str, node: Node) -> int:
    found = _ANCHOR_OR_TAG.match(text, _offset(text, node))
    assert found
    return found.end()


def _span(text: str, node: Node) -> tuple[int, int]:
    start = end = _start(text, node)
    if not isinstance(node, Scalar):
        inner = [value for _, value in node.pairs] if isinstance(node, Map) else node.items
        end = max([start, *(_span(text, one)[1] for one in inner)])
        closing = {"{": "}", "[": "]"}.get(text[start])
        return start, text.index(closing, end) + 1 if closing else end
    if quoted := _QUOTED.match(text, start):
        return quoted.span()
    for word in node.text.split():  # it may run over several lines
        end = text.index(word, end) + len(word)
    return start, end
