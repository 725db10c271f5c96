"""Typos that YAML reads without complaint, as something that was not meant.

They only ever reword a problem that the reader has found, so they cannot refuse a sound board.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields
from itertools import takewhile

from game.formats.reading.nodes import List, Map, Node, Scalar, walk
from game.formats.reading.problems import Place, Problem
from game.formats.reading.syntax import ODD_DASHES, TEXT_KEY, TIGHT_DASH, quoted
from game.rules.anchor.cloth import AnchorRules
from game.rules.royal.spec import RoyalRules
from game.rules.spelling import keyword

_MOST_COMMAS = 30
# Not a drive, a web address or a picture that is held in the file.
_TIGHT_COLON = re.compile(r"(?!data:)(?:[^\W\d][\w +-]{1,40}|[0-9]+:1):(?![\s/\\]|$)")
_SWALLOWED_KEY = re.compile(r"(.*?),? \w+: $")  # the quote was closed by the next one that opens
_OTHER_SIGN = re.compile(r"(\w+) ?[=;：] ?(\S+)")  # in place of the colon
_NEGATIVE = re.compile(r"\D{0,4}[-−–] ?\D{0,4}[0-9]")
_REST_OF_TEXT = re.compile(r" ?#(?:[^\s#]| [0-9])")  # a real comment is set off by more space
_ABOUT_A_FILE = ("no_file", "unreadable", "unknown_board", "unknown_icon")
_ABOUT_ENTRIES = ("missing_key", "not_a_language")
_ABOUT_A_MAPPING = ("not_a_mapping", "not_a_board")
_ABOUT_AN_ITEM = ("not_in_field_types", "unknown_effect", "not_in_range")
_SEVERAL_ITEMS = re.compile(r"[a-z_]+(?:(?:,| -)? [a-z_]+)+|-?[0-9]+(?:(?: -)? -?[0-9]{1,2})+")
_RULES = {field.name for rules in (RoyalRules, AnchorRules) for field in fields(rules)}
_ABOUT_LIMITS = ("text_too_long", "too_many_entries", "repeated_key")


def explained(root: Node, problems: Sequence[Problem]) -> list[Problem]:
    """`problems`, with each that comes of a typo replaced by that typo."""
    causes = {problem.place: problem.cause for problem in problems}
    slips: dict[Place, Problem] = {}
    for key, _ in root.pairs if isinstance(root, Map) else ():
        if causes.get(key.place) == "unknown_key" and isinstance(key, Scalar) and keyword(key.text) in _RULES:
            slips[key.place] = Problem(key.place, "belongs_under", {"key": key.text, "other": "rules"})
    for node in walk(root):
        for slip, spoilt in _slips(node, causes):
            if slip.cause == "missing_space" and causes.get(node.place) in _ABOUT_ENTRIES:
                spoilt = [node, *spoilt]
            for part in spoilt:
                slips.setdefault(part.place, slip)
    found = [one if one.cause in _ABOUT_LIMITS else slips.get(one.place, one) for one in problems]
    return [problem for index, problem in enumerate(found) if problem not in found[:index]]


def _cut_at_hash(key: Node, value: Node) -> Problem | None:
    """Warn of a text such as `Route #66`, which YAML reads as `Route` and a comment."""
    if not (_is_text_key(key) and isinstance(value, Scalar) and _REST_OF_TEXT.match(value.comment)):
        return None
    whole = f"{value.text} {value.comment.strip()}".strip()
    return Problem(value.place, "hash_in_text", {"text": quoted(whole)})


def misread_text(key: Node, value: Node) -> Problem | None:
    """A text that has lost its beginning or its end, or has swallowed the next key."""
    if not (_is_text_key(key) and isinstance(value, Scalar)):
        return None
    if value.idle_anchor and not value.quoted and value.idle_anchor[0].isupper():
        whole = f"&{value.idle_anchor} {value.text}".strip()
        return Problem(value.place, "needs_quotes", {"text": quoted(whole)})
    return _swallowed_key(value) or _cut_at_hash(key, value)


def _swallowed_key(text: Scalar) -> Problem | None:
    found = _SWALLOWED_KEY.match(text.text[:200]) if text.quoted else None
    return Problem(text.place, "open_quote", {"text": quoted(found[1])}) if found else None


def _slips(node: Node, causes: dict[Place, str]) -> Iterator[tuple[Problem, Sequence[Node]]]:
    """Each typo directly within `node`, with the nodes that it has spoilt."""
    if isinstance(node, Scalar):
        if causes.get(node.place) in _ABOUT_A_FILE and node.quoted and not node.text.isprintable():
            yield Problem(node.place, "bad_escape"), [node]
        elif node.place in causes and (slip := _swallowed_key(node)):
            yield slip, [node]
        elif causes.get(node.place) in _ABOUT_A_MAPPING and (found := _OTHER_SIGN.match(node.text)):
            yield Problem(node.place, "key_needs_colon", {"text": f"{found[1]}: {found[2]}"}), [node]
        elif causes.get(node.place) not in ("no_file", "unreadable") and (slip := _at_start(node)):
            yield slip, [node]
    elif isinstance(node, List):
        for item in node.items:
            if isinstance(item, Scalar) and causes.get(item.place) in _ABOUT_AN_ITEM and _is_several(item):
                yield Problem(item.place, "run_together", {"text": item.text}), [item]
    else:
        for index, (key, value) in enumerate(node.pairs):
            if slip := _at_start(key):
                yield slip, [key, value] if isinstance(value, Scalar) else [key]
            elif index and (slip := _not_indented(*node.pairs[index - 1], key, causes)):
                yield slip, [key]
            elif (
                slip := _cut_at_hash(key, value) or _in_brackets(key, value) or _negative(key, value, causes)
            ):
                yield slip, [value]
            elif _is_text_key(key) and isinstance(value, Scalar) and not value.quoted:
                yield from _commas(value, node.pairs[index + 1 : index + _MOST_COMMAS])


def _at_start(node: Node) -> Problem | None:
    if not isinstance(node, Scalar) or node.quoted or not node.text:
        return None
    if node.text[0] in ODD_DASHES and re.match(r" |[^\W\d]|\{", node.text[1:]):
        return Problem(node.place, "odd_dash", {"text": node.text[0]})
    if TIGHT_DASH.match(node.text):
        return Problem(node.place, "dash_needs_space")
    found = _TIGHT_COLON.match(node.text)
    return Problem(node.place, "missing_space", {"key": found[0]}) if found else None


def _is_several(item: Scalar) -> bool:
    """Two plain words are more likely one name."""
    return bool(_SEVERAL_ITEMS.fullmatch(item.text[:200]) and re.search("[-,_0-9]", item.text))


def _not_indented(above: Node, held: Node, key: Node, causes: dict[Place, str]) -> Problem | None:
    """An unknown key that stands right below one without a value."""
    if not (isinstance(above, Scalar) and isinstance(held, Scalar) and isinstance(key, Scalar)):
        return None
    is_below = key.place.line > above.place.line and key.place.column == above.place.column
    if held.text or held.quoted or held.comment or not is_below or causes.get(key.place) != "unknown_key":
        return None
    return Problem(key.place, "belongs_under", {"key": key.text, "other": above.text})


def _in_brackets(key: Node, value: Node) -> Problem | None:
    if not (_is_text_key(key) and isinstance(value, List) and len(value.items) == 1):
        return None
    if not isinstance(item := value.items[0], Scalar) or item.place.column != value.place.column + 1:
        return None
    return Problem(value.place, "needs_quotes", {"text": quoted(f"[{item.text}]")})


def _negative(key: Node, value: Node, causes: dict[Place, str]) -> Problem | None:
    if not (isinstance(key, Scalar) and isinstance(value, Scalar)):
        return None
    if causes.get(value.place) != "not_an_amount" or not _NEGATIVE.match(value.text):
        return None
    cause = "negative_payment" if key.text.lower() == "amount" else "negative"
    return Problem(value.place, cause, {"key": key.text})


def _commas(text: Scalar, later: Sequence[tuple[Node, Node]]) -> Iterator[tuple[Problem, Sequence[Node]]]:
    """Find texts that a comma has cut. Between braces, what follows a comma becomes a key without a value."""

    def is_tail(pair: tuple[Node, Node]) -> bool:
        key, value = pair
        is_bare = isinstance(value, Scalar) and not value.text and not value.quoted
        return is_bare and key.place.line == text.place.line and not _at_start(key)

    if tails := list(takewhile(is_tail, later)):
        whole = ", ".join([text.text, *(key.text for key, _ in tails if isinstance(key, Scalar))])
        spoilt = [text, *(part for pair in tails for part in pair)]
        yield Problem(text.place, "comma_in_text", {"text": quoted(whole)}), spoilt


def _is_text_key(key: Node) -> bool:
    return isinstance(key, Scalar) and bool(TEXT_KEY.fullmatch(key.text))
