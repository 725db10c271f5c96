"""Staking, and what the three dice show."""

from collections.abc import Collection
from dataclasses import dataclass

from game.rules import spelling
from game.rules.model import IllegalMove, Move, Word

Stakes = tuple[tuple[str, int], ...]
"""Squares by name, each with its amount."""


@dataclass(frozen=True, slots=True)
class Stake(Move):
    stakes: Stakes


@dataclass(frozen=True, slots=True)
class Faces(Move):
    faces: tuple[str, ...]


def read_move(notation: str, squares: Collection[str], currency: str) -> Move:
    verb, *rest = notation.lower().split() or [""]
    if verb in (Word.THROW, Word.STOP) and not rest:
        return Word(verb)
    if verb == "faces":
        return Faces(tuple(map(spelling.keyword, rest)))
    if verb != "stake":
        raise IllegalMove("not_now")
    parts: list[tuple[str, list[str]]] = []
    for word in rest:
        # An amount may take several words, as in `ƒ 1 000`, so it runs until the next square.
        if not parts or (parts[-1][1] and spelling.keyword(word) in squares):
            parts.append((spelling.keyword(word), []))
        else:
            parts[-1][1].append(word)
    return Stake(
        tuple((name, spelling.staked(" ".join(amount).rstrip(","), currency)) for name, amount in parts)
    )
