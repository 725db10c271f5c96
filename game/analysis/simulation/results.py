"""What came of some games, in whatever order they ended."""

from dataclasses import dataclass, field
from math import fsum, sqrt
from statistics import median

from game.analysis.simulation.plan import Outcome, Plan

_Z = 1.959964  # for 95%


@dataclass
class Results:
    """Lists are in the order of the plan's players."""

    plan: Plan = field(repr=False)
    outcomes: list[Outcome] = field(default_factory=list, repr=False)

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def finished(self) -> int:
        return sum(bool(one.winners) for one in self.outcomes)

    @property
    def shared(self) -> int:
        return sum(len(one.winners) > 1 for one in self.outcomes)

    @property
    def decisions(self) -> int:
        return sum(one.decisions for one in self.outcomes)

    @property
    def cpu_seconds(self) -> float:
        return fsum(one.cpu_seconds for one in self.outcomes)

    @property
    def median_turns(self) -> float | None:
        """A game that was given up counts with the turns it had."""
        turns = [min(one.turns, self.plan.most_turns) for one in self.outcomes]
        return median(turns) if turns else None

    @property
    def wins(self) -> list[int]:
        """A shared win counts in full for each of its winners."""
        return [sum(place in one.winners for one in self.outcomes) for place in range(len(self.plan.players))]

    @property
    def win_rates(self) -> list[float]:
        return [wins / (self.games or 1) for wins in self.wins]

    @property
    def intervals(self) -> list[tuple[float, float]]:
        return [wilson(wins, self.games) for wins in self.wins]


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the normal one, it holds near 0 and 1 and for few games."""
    middle = wins + _Z**2 / 2
    half = _Z * sqrt(wins * (games - wins) / (games or 1) + _Z**2 / 4)
    low, high = (middle - half) / (games + _Z**2), (middle + half) / (games + _Z**2)
    return low if wins else 0.0, high if wins < games else 1.0
