"""What a game's events add up to: its big moments, its course, the players' luck and the throws."""

from typing import Protocol

from game.analysis.story import anchor, royal
from game.analysis.story.fairness import Tally
from game.analysis.story.model import BetTotals, Course, Luck, Moment
from game.play.match import Match

__all__ = ["BetTotals", "Course", "Luck", "Moment", "course", "luck", "moments", "tallies"]


class _Teller(Protocol):
    def course(self, match: Match) -> Course: ...
    def luck(self, match: Match) -> list[Luck]: ...
    def tallies(self, match: Match) -> list[Tally]: ...


_TELLERS: dict[str, _Teller] = {"casino_royal": royal, "anchor_and_sun": anchor}


def course(match: Match) -> Course:
    return _TELLERS[match.record.board.game].course(match)


def moments(match: Match) -> list[Moment]:
    """The big moments, in order."""
    return [highlight.moment for highlight in course(match).highlights]


def luck(match: Match) -> list[Luck]:
    """Return each seat's luck."""
    return _TELLERS[match.record.board.game].luck(match)


def tallies(match: Match) -> list[Tally]:
    return _TELLERS[match.record.board.game].tallies(match)
