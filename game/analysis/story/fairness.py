"""How often things came up, against what chance allows, from the binomial distribution itself."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import exp, lgamma, log
from typing import NamedTuple

TAIL = 0.025
"""A fair count falls below its range at most this often, and above it at most this often."""
RARE = 0.01
"""At most this share of fair games is called rare."""


@dataclass(frozen=True)
class Bar:
    """`surprise` is twice the chance of a count this far out on its side."""

    value: Hashable
    count: int
    expected: Fraction
    low: int
    high: int
    surprise: float

    @property
    def outside(self) -> bool:
        return not self.low <= self.count <= self.high


class Tally(NamedTuple):
    kind: str
    throws: int
    bars: tuple[Bar, ...]


class Verdict(NamedTuple):
    """`kind` is empty, inside, usual or rare."""

    kind: str
    bars: int
    outside: int


def tally(kind: str, thrown: Iterable[Hashable], outcomes: Iterable[Hashable]) -> Tally:
    """`outcomes` are equally likely, so a likelier value is among them more often."""
    counts, ways = Counter(thrown), Counter(iter(outcomes))
    throws = counts.total()
    bars = [bar(value, counts[value], throws, Fraction(way, ways.total())) for value, way in ways.items()]
    return Tally(kind, throws, tuple(bars))


def bar(value: Hashable, count: int, throws: int, chance: Fraction) -> Bar:
    at_most = _cumulative(throws, chance)
    at_least = 1 - at_most[count - 1] if count else 1.0
    low, high = bisect_left(at_most, TAIL), bisect_left(at_most, 1 - TAIL)
    return Bar(value, count, throws * chance, low, high, max(0.0, min(1.0, 2 * at_most[count], 2 * at_least)))


def verdict(tallies: Sequence[Tally]) -> Verdict:
    """Among many bars some will stray, so the oddest is judged against their number (Bonferroni)."""
    bars = [one for tally in tallies if tally.throws for one in tally.bars]
    outside = sum(one.outside for one in bars)
    if not outside:
        return Verdict("inside" if bars else "empty", len(bars), 0)
    rare = min(one.surprise for one in bars) * len(bars) < RARE
    return Verdict("rare" if rare else "usual", len(bars), outside)


@lru_cache(maxsize=8)
def _cumulative(throws: int, chance: Fraction) -> list[float]:
    """The chance of at most 0, 1, 2 ... hits. In logarithms, as long games would overflow."""
    hit, miss, orders = log(chance), log(1 - chance), lgamma(throws + 1)
    return list(
        accumulate(
            exp(orders - lgamma(hits + 1) - lgamma(throws - hits + 1) + hits * hit + (throws - hits) * miss)
            for hits in range(throws + 1)
        )
    )
