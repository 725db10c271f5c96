"""Looking back on a game: the chances of winning, where they turned, and luck apart from judgement."""

from game.analysis.review.decisions import Decision, SeatReview
from game.analysis.review.reviewer import Review, review, review_seat
from game.analysis.review.timeline import Timeline, TurningPoint

__all__ = ["Decision", "Review", "SeatReview", "Timeline", "TurningPoint", "review", "review_seat"]
