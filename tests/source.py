"""The game's own source as syntax trees, each parsed once for all tests."""

import ast
from functools import cache
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"


@cache
def _tree(path):
    return ast.parse(path.read_bytes())


def modules(folder=""):
    paths = list((GAME / folder).rglob("*.py"))
    assert paths
    return {path: _tree(path) for path in paths}
