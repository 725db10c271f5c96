"""What is wrong with a file, and where. The catalogue has the words, under `problem`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple
from unicodedata import normalize


class Place(NamedTuple):
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """Three facts are special: `currency` formats amounts; `meant` or `known` suggest the mend."""

    place: Place
    cause: str
    facts: Mapping[str, object] = field(default_factory=dict)
    move: int | None = None


class Refused(Exception):
    """A file that cannot be used, with all that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("; ".join(f"{problem.place}: {problem.cause}" for problem in self.problems))


def refusal(place: Place, cause: str, **facts: object) -> Refused:
    return Refused([Problem(place, cause, facts)])


def mend(word: str, known: Iterable[str]) -> dict[str, object]:
    """The likely mend for an unknown word: the nearest known one, or else all of them."""
    by_lower = {name.casefold(): name for name in known}
    word = normalize("NFKC", word[:80]).casefold()
    if word in by_lower:  # every sound field's keys come here, and the search is slow
        return {"meant": by_lower[word]}
    if close := get_close_matches(word, list(by_lower), n=1, cutoff=0.7):
        return {"meant": by_lower[close[0]]}
    return {"known": list(by_lower.values())} if by_lower else {}
