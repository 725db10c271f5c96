"""Many games between computer players, on several cores, and what came of them."""

from game.simulation.plan import Outcome, Plan
from game.simulation.playing import MOST_TURNS
from game.simulation.results import Results
from game.simulation.workers import all_cores, outcomes, simulate

__all__ = ["MOST_TURNS", "Outcome", "Plan", "Results", "all_cores", "outcomes", "simulate"]
