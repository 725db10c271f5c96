"""What a game's events add up to: its big moments, its course, the players' luck and the throws."""

from game.analysis.story.games import course, luck, moments, tallies
from game.analysis.story.model import Course, Luck, Moment, Outcome

__all__ = ["Course", "Luck", "Moment", "Outcome", "course", "luck", "moments", "tallies"]
