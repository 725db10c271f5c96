"""A board with other rules than its file has."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from game.rules.model import Board


@lru_cache(maxsize=32)
def with_rules(board: Any, **changes: Any) -> Board:
    """The same changes give the same object, which is what pictures and estimates are kept by."""
    changed: Board = replace(board, rules=replace(board.rules, **changes))
    return changed
