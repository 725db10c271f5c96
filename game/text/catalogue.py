"""The catalogues: one YAML file a language."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import yaml
from babel import Locale

from game.formats.reading.nodes import LOADER
from game.formats.shipped import ASSETS

FOLDER = ASSETS / "text"
DEFAULT = "en"


def languages() -> list[str]:
    return sorted((path.stem for path in FOLDER.glob("*.yaml")), key=lambda code: (code != DEFAULT, code))


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """A language's templates by dotted key."""
    return dict(_flat(yaml.compose(_source(language), LOADER), ""))


@cache
def own_name(language: str) -> str:
    """What a language calls itself. Where that stands first in its file, the rest is not read."""
    texts = (event.value for event in yaml.parse(_source(language), LOADER) if hasattr(event, "value"))
    if next(texts, None) == "language":
        return str(next(texts))
    return catalogue(language).get("language", language)


def plural_form(language: str, count: int) -> str:
    """Return the form that a language uses for a count: `one`, `other`, or in some also `few` or `many`."""
    return _locale(language).plural_form(count)


def entry_key(*parts: str) -> str:
    """A dotted key, without the parts that are empty."""
    return ".".join(filter(None, parts))


@cache
def _locale(language: str) -> Locale:
    return Locale(language)


def _source(language: str) -> bytes:
    return (FOLDER / f"{language}.yaml").read_bytes()


def _flat(tree: Any, prefix: str) -> Iterator[tuple[str, str]]:
    for key, node in tree.value:
        if isinstance(node, yaml.MappingNode):
            yield from _flat(node, f"{prefix}{key.value}.")
        else:
            yield prefix + key.value, node.value
