"""The names and values that notations and catalogue entries take from a dataclass."""

import re
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any


def key_of(thing: object) -> str:
    """The class name in snake case: `BidMade` gives `bid_made`."""
    return _snake_case(type(thing).__name__)


@cache
def _snake_case(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "_", name).lower()


def facts_of(thing: object) -> dict[str, Any]:
    """The fields of a dataclass by name. Anything else has none."""
    return {one.name: getattr(thing, one.name) for one in fields(thing)} if is_dataclass(thing) else {}
