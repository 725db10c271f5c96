"""What a game's events add up to: its big moments, its course, the players' luck and the throws."""

from game.analysis.story.games import course, luck, moments, tallies
from game.analysis.story.model import BetTotals, Course, Luck, Moment

__all__ = ["BetTotals", "Course", "Luck", "Moment", "course", "luck", "moments", "tallies"]
