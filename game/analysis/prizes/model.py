"""A prize, and the contest that it is won in."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

_LESSER = 5  # a prize without the record is worth that many times less


class Prize(NamedTuple):
    """`worth` is how good a story it makes. With `is_record`, nobody has a better `figure`."""

    kind: str
    figure: int
    worth: int
    is_record: bool = False
    square: str = ""

    @property
    def name(self) -> tuple[str, str]:
        """Prizes of one name are the same prize."""
        return self.kind, self.square


class Contest(NamedTuple):
    """`figures` holds the seats that qualify. A title that claims the record needs `record_only`."""

    kind: str
    worth: int
    figures: Mapping[int, int]
    record_only: bool = False
    best: Callable[[Iterable[int]], int] | None = max  # None where figures are not compared
    square: str = ""

    def prizes(self) -> dict[int, Prize]:
        record = self.best(self.figures.values()) if self.best and self.figures else None
        lesser = self.worth if record is None else self.worth // _LESSER
        return {
            seat: Prize(
                self.kind, figure, self.worth if figure == record else lesser, figure == record, self.square
            )
            for seat, figure in self.figures.items()
            if figure == record or not self.record_only
        }


def highest(figures: Iterable[tuple[int, int]], least: int = 1) -> dict[int, int]:
    """Return each seat's highest figure, if that is at `least` so much."""
    return {seat: figure for seat, figure in sorted(figures) if figure >= least}


def unless_all_equal(figures: Mapping[int, int]) -> Mapping[int, int]:
    """Nobody is the most careful if all did the same."""
    return figures if len(set(figures.values())) > 1 else {}
