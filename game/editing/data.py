"""A board as plain mappings, lists and texts. A change makes a new tree, and leaves the old one as it was."""

from typing import Any

from game.formats.reading.nodes import List, Map, Node, Scalar
from game.formats.reading.problems import Place

Data = dict[str, Any]
Steps = tuple[str | int, ...]
"""The way from the top of the tree to a value."""

GONE: Any = object()


def as_list(value: Any) -> list[Any]:
    """In a board file a single value needs no brackets."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_mapping(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def at(tree: Any, steps: Steps) -> Any:
    """None where there is nothing."""
    for step in steps:
        if isinstance(step, int):
            tree = next(iter(as_list(tree)[step : step + 1]), None)
        else:
            tree = as_mapping(tree).get(step)
    return tree


def put(tree: Any, steps: Steps, value: Any) -> Any:
    """With `value` at that place, or without the place if it is `GONE`."""
    if not steps:
        return value
    step, inner = steps[0], put(at(tree, steps[:1]), steps[1:], value)
    if isinstance(step, int):
        items = as_list(tree)
        return [*items[:step], *([] if inner is GONE else [inner]), *items[step + 1 :]]
    return {key: one for key, one in (as_mapping(tree) | {step: inner}).items() if one is not GONE}


def rekeyed(mapping: Data, old: str, new: str) -> Data:
    return {new if key == old else key: value for key, value in mapping.items()}


def node_of(value: Any, place: Place) -> Node:
    """So that the board's own reader can say what a value means."""
    if isinstance(value, dict):
        return Map(place, [(Scalar(place, key), node_of(one, place)) for key, one in value.items()])
    if isinstance(value, list):
        return List(place, [node_of(one, place) for one in value])
    return Scalar(place, "") if value is None else Scalar(place, str(value), quoted=True)
