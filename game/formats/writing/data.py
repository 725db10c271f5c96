"""A board as plain mappings, lists and texts. A change makes a new tree, and leaves the old one as it was."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Self

from game.formats.reading.nodes import List, Map, Node, Scalar
from game.formats.reading.problems import Place
from game.formats.reading.reader import AMERICAN
from game.formats.reading.syntax import CURLY_QUOTES
from game.rules.royal.pieces import read_joker
from game.rules.spelling import keyword

Data = dict[str, Any]
Steps = tuple[str | int, ...]
"""The way from the top of the tree to a value."""

GONE: Any = object()


class FileText(str):
    """A text that knows where it was read, so that its comments can follow it when it is moved."""

    steps: Steps
    place: Place | None

    def __new__(cls, text: str, steps: Steps, place: Place | None = None) -> Self:
        made = super().__new__(cls, text)
        made.steps, made.place = steps, place
        return made


@lru_cache(maxsize=1024)
def entry_name(key: str) -> str:
    """The same for all spellings of a key."""
    bare = key.strip().strip(CURLY_QUOTES)
    return read_joker(bare) or keyword(bare)


def key_name(key: str) -> str:
    return AMERICAN.get(name := entry_name(key), str(name))


def each_text(tree: Any, change: Callable[[Any], Any]) -> Any:
    """Return the data with every single value changed. One that becomes `GONE` is left out of its mapping."""
    if isinstance(tree, dict):
        changed = {key: each_text(one, change) for key, one in tree.items()}
        return {key: one for key, one in changed.items() if one is not GONE}
    if isinstance(tree, list):
        return [each_text(one, change) for one in tree]
    return None if tree is None else change(tree)


def as_texts(tree: Any) -> Any:
    """Numbers and truth values as a file has them."""
    return each_text(tree, lambda one: one if isinstance(one, str) else str(one).lower())


def as_list(value: Any) -> list[Any]:
    """Return the value as a list. In a board file a single value needs no brackets."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_mapping(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def at(tree: Any, steps: Steps) -> Any:
    """Return the value at a path, or None where there is nothing."""
    for step in steps:
        if isinstance(step, int):
            tree = next(iter(as_list(tree)[step : step + 1]), None)
        else:
            tree = as_mapping(tree).get(step)
    return tree


def put(tree: Any, steps: Steps, value: Any) -> Any:
    """Return the data with `value` at that place, or without the place if it is `GONE`."""
    if not steps:
        return value
    step, inner = steps[0], put(at(tree, steps[:1]), steps[1:], value)
    if isinstance(step, int):
        items = as_list(tree)
        return [*items[:step], *([] if inner is GONE else [inner]), *items[step + 1 :]]
    return {key: one for key, one in (as_mapping(tree) | {step: inner}).items() if one is not GONE}


def shown_language(texts: Data, language: str) -> str:
    """Return which of a text's languages a reader of `language` gets."""
    return next(code for code in (language, "en", *texts) if code in texts)


def shown_text(value: Any, language: str) -> str:
    value = value[shown_language(value, language)] if as_mapping(value) else value
    return value.strip() if isinstance(value, str) else ""


def with_text(old: Any, language: str, text: str) -> Any:
    """Return the value with a new text.

    Only the language that is shown changes. An empty text is taken out, and the last one is `GONE`.
    """
    if not as_mapping(old):
        return text or GONE
    return put(old, (shown_language(old, language),), text or GONE) or GONE


def rekeyed(mapping: Data, old: str, new: str) -> Data:
    return {new if key == old else key: value for key, value in mapping.items()}


def node_of(value: Any, place: Place) -> Node:
    """Turn data into a node, so that the board's own reader can say what a value means."""
    if isinstance(value, dict):
        return Map(place, [(Scalar(place, key), node_of(one, place)) for key, one in value.items()])
    if isinstance(value, list):
        return List(place, [node_of(one, place) for one in value])
    if isinstance(value, FileText):
        place = value.place or place  # an inherited picture lies beside the board that names it
    return Scalar(place, "") if value is None else Scalar(place, str(value), quoted=True)
