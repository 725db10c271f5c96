"""YAML as nodes that know their place and keep their raw text.

`yaml.safe_load` would turn `2:1` into 121 and `No` into False, and forget the lines. Building the
nodes from the parser's events also lets the limits bite before any time or memory is spent.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml

from game import progress
from game.formats.reading.decoding import place_at
from game.formats.reading.problems import Place, Problem, Refused, refusal
from game.formats.reading.syntax import CURLY_QUOTES, typos_behind
from game.formats.reading.syntax import LOADER as LOADER
from game.rules.spelling import keyword

MOST_NESTING = 32
MOST_RECORD_NESTING = 2 * MOST_NESTING  # a save writes as lists what its board may give as single values
MOST_ALIASED = 50_000
LETTERS_A_VALUE = 20  # a long text counts as many values, or aliases could multiply it
TAB_WIDTHS = (2, 4, 8)

_BARE_COLOUR = re.compile(r"[{,][^{}#\n]{0,80}: +(#[0-9a-fA-F]{3,6})\b")
_COMMENT = re.compile(" *#.*")
_DOUBLE_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"')
_SURROGATES = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.I)
_SPLIT_AMOUNT = re.compile(r"[{\[,].{0,80}?([0-9][0-9.']{0,20}),-[ ,}\]]")


@dataclass(slots=True)
class Scalar:
    place: Place = field(compare=False)
    text: str
    quoted: bool = False
    comment: str = field(default="", compare=False)  # after an unquoted text, with the space before it
    holds_anchor: bool = field(default=False, compare=False)  # a top-level key with one in its value
    idle_anchor: str = field(default="", compare=False)  # its own, which no alias uses

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")

    @property
    def bare(self) -> str:
        """Return the text without the curly quotes that word processors put in place of straight ones."""
        return self.text.strip().strip(CURLY_QUOTES)


@dataclass(slots=True)
class List:
    place: Place = field(compare=False)
    items: list["Node"]


@dataclass(slots=True)
class Map:
    place: Place = field(compare=False)
    pairs: list[tuple["Node", "Node"]]


Node = Scalar | List | Map


def walk(node: Node) -> Iterator[Node]:
    """The node and all within it."""
    yield node
    if isinstance(node, List):
        for item in node.items:
            yield from walk(item)
    elif isinstance(node, Map):
        for pair in node.pairs:
            for part in pair:
                yield from walk(part)


def parse(text: str, file: str, most_nesting: int = MOST_NESTING) -> Node:
    return _read(text, file, most_nesting)[0]


parse_board = lru_cache(maxsize=2)(parse)  # opening a board asks several questions of its file


def top_entries(node: Node) -> dict[str, Node]:
    """Return the top-level entries by keyword. Of two like keys the first counts."""
    pairs = node.pairs if isinstance(node, Map) else []
    return {keyword(key.bare): value for key, value in reversed(pairs) if isinstance(key, Scalar)}


@lru_cache(maxsize=4)  # an edit starts from the text that the last one gave
def as_parsed(text: str) -> str:
    """The text as YAML is given it: with spaces for indenting tabs, and whole emoji. Raises `Refused`."""
    return _read(text, "", MOST_NESTING)[1]


def _read(text: str, file: str, most_nesting: int) -> tuple[Node, str]:
    try:
        return _parse(text, file, most_nesting)
    except Refused:
        if not _SURROGATES.search(text) or (joined := _DOUBLE_QUOTED.sub(_join_surrogates, text)) == text:
            raise
    return _parse(joined, file, most_nesting)


def _join_surrogates(quoted: re.Match[str]) -> str:
    """JSON escapes an emoji in two halves, which YAML refuses. Padding keeps the columns after it."""

    def joined(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        return f"\\U{ord(bytes.fromhex(found[1] + found[2]).decode('utf-16-be')):08X}"

    return _SURROGATES.sub(joined, quoted[0]).ljust(len(quoted[0]))


def _parse(text: str, file: str, most_nesting: int) -> tuple[Node, str]:
    indents = re.findall(r"^[ \t]+(?=[^ \t\n#])", text, re.M) if "\t" in text else []
    if not any("\t" in indent for indent in indents):
        return _Builder(text, file, most_nesting).document(), text
    readings: list[tuple[Node, str]] = []
    refusals: list[Refused] = []
    for width in TAB_WIDTHS:
        try:
            builder = _Builder(text, file, most_nesting, width)
            readings.append((builder.document(), builder.text))
        except Refused as refused:
            refusals.append(refused)
    if not readings:
        raise max(refusals, key=lambda refused: refused.problems[0].place.line)
    if any(" " in indent for indent in indents) and any(other != readings[0][0] for other, _ in readings):
        raise refusal(place_at(file, text, text.index("\t")), "mixed_indent")
    return readings[0]


class _Builder:
    def __init__(self, text: str, file: str, most_nesting: int, tab_width: int = 2) -> None:
        self.file, self.most_nesting = file, most_nesting
        self.widened: dict[int, int] = {}  # by line: the columns that spelling out its tabs added
        self.text = self._without_tabs(text, tab_width) if "\t" in text else text
        self.events: Iterator[Any] = yaml.parse(self.text, LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its height
        self.deepest = 0
        self.last_line = text.count("\n")
        self.count = 0
        self.aliased = 0
        self.unclosed: list[Place] = []
        self.lines = self.text.split("\n") if " #" in text else []
        self.top_key: Node | None = None  # of the top-level entry that is being built

    def _without_tabs(self, text: str, width: int) -> str:
        lines = text.split("\n")
        for number, line in enumerate(lines):
            rest = line.lstrip(" \t")
            lines[number] = line[: len(line) - len(rest)].expandtabs(width) + rest
            self.widened[number] = len(lines[number]) - len(line)
        return "\n".join(lines)

    def document(self) -> Node:
        try:
            found: list[Node] = []
            for event in self.events:
                if isinstance(event, yaml.NodeEvent):
                    node = self._node(event, 0)
                    if not (isinstance(node, Scalar) and node.empty):
                        found.append(node)
                    if len(found) > 1:
                        raise refusal(node.place, "two_documents")
        except yaml.MarkedYAMLError as error:
            raise self._syntax(error) from None
        except (yaml.YAMLError, UnicodeError):
            raise refusal(Place(self.file), "encoding") from None
        if not found:
            raise refusal(Place(self.file), "empty_file")
        return found[0]

    def _node(self, event: Any, depth: int) -> Node:
        place, before = self._place(event.start_mark), self.count
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, depth)
        if depth > self.most_nesting:
            raise refusal(place, "too_deep", limit=self.most_nesting)
        if event.tag and not re.fullmatch(r"!|tag:yaml.org,2002:(str|int|map|seq|null|merge)", event.tag):
            raise refusal(place, "tag")
        self.count += 1
        progress.stop_if_cancelled()
        deepest, self.deepest = self.deepest, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(place, event.value, bool(event.style))
            self.count += len(event.value) // LETTERS_A_VALUE
            if self.lines and not event.style:
                node.comment = self._comment_at(event.end_mark)
        else:
            items = []
            self.unclosed.append(place)
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                items.append(self._node(inner, depth + 1))
                if not depth and len(items) % 2:
                    self.top_key = items[-1]
            self.unclosed.pop()
            if isinstance(event, yaml.SequenceStartEvent):
                node = List(place, items)
            else:
                node = Map(place, list(zip(items[::2], items[1::2], strict=True)))
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - before, self.deepest - depth
            if isinstance(node, Scalar):
                node.idle_anchor = event.anchor
            if isinstance(self.top_key, Scalar):
                self.top_key.holds_anchor = True
        self.deepest = max(deepest, self.deepest)
        return node

    def _comment_at(self, mark: Any) -> str:
        found = _COMMENT.match(self.lines[mark.line], mark.column) if mark.line < len(self.lines) else None
        return found[0] if found else ""

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise refusal(place, "unknown_alias", text=name)
        node, size, height = self.anchors[name]
        if isinstance(node, Scalar):
            node.idle_anchor = ""
        self.deepest = max(self.deepest, depth + height)
        if self.deepest > self.most_nesting:
            raise refusal(place, "too_deep", limit=self.most_nesting)
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED:
            raise refusal(place, "too_many_aliases", limit=MOST_ALIASED)
        return node

    def _place(self, mark: Any) -> Place:
        return self._place_at(mark.line, mark.column)

    def _place_at(self, line: int, column: int) -> Place:
        line = min(line, self.last_line)  # YAML puts the end of the file on a line of its own
        return Place(self.file, line + 1, max(1, column + 1 - self.widened.get(line, 0)))

    def _is_last(self, mark: Any) -> bool:
        return not self.text[mark.index :].strip()

    def _syntax(self, error: yaml.MarkedYAMLError) -> Refused:
        said = f"{error.context} {error.problem}"
        place = self._place(error.problem_mark)
        opened = self._place(error.context_mark or error.problem_mark)
        if "nesting" in said:  # libyaml reads ahead, and can reach its own limit before ours
            return refusal(place, "too_deep", limit=self.most_nesting)
        if "flow node" in said and self.unclosed and self._is_last(error.problem_mark):
            opened = self.unclosed[-1]  # YAML points at the end of the file, not at the open bracket
        for line, text in enumerate(self.text.split("\n")[opened.line - 1 : place.line], opened.line):
            if found := _BARE_COLOUR.search(text):
                return refusal(Place(self.file, line, found.start(1) + 1), "colour_needs_quotes")
            if "flow" in said and line == place.line and (found := _SPLIT_AMOUNT.search(text[:1000])):
                return refusal(Place(self.file, line, found.start(1) + 1), "comma_split")
        if self.text.startswith("```", error.problem_mark.index if error.problem_mark else 0):
            return refusal(place, "code_fence")
        if typos := typos_behind(self.text, error):
            return Refused(
                Problem(self._place_at(one.line, one.column), one.cause, one.facts) for one in typos
            )
        if "quoted scalar" in said:
            is_escape = "escape" in said or "hex" in said
            return refusal(opened, "bad_escape") if is_escape else refusal(opened, "open_quote", text='"…"')
        if "flow" in said:
            return refusal(opened, "open_bracket", line=place.line)
        if "simple key" in said:
            return refusal(opened, "missing_colon")
        if "mapping values" in said:
            return refusal(place, "stray_colon")
        if "block" in said and "scalar" not in said:
            return refusal(place, "indentation")
        return refusal(place, "syntax", why=error.problem)
