"""The catalogues: one YAML file a language."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import yaml

from game.files.nodes import LOADER
from game.files.places import ASSETS

FOLDER = ASSETS / "text"
DEFAULT = "en"


def languages() -> list[str]:
    return sorted((path.stem for path in FOLDER.glob("*.yaml")), key=lambda code: (code != DEFAULT, code))


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """A language's templates by dotted key."""
    return dict(_flat(yaml.load((FOLDER / f"{language}.yaml").read_bytes(), LOADER), ""))


def _flat(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
