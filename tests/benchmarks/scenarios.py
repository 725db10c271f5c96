"""What the window benchmark plays. Each game has one entry in SCENARIOS."""

from collections.abc import Callable
from typing import NamedTuple

from tests.playing import random_move


class Scenario(NamedTuple):
    game: str
    seed: int  # of a short game that shows every animation
    rematches: tuple[int, ...]  # the seeds of other short games, five in all
    move: Callable  # (question, rng) -> move


SCENARIOS = [
    Scenario("casino_royal", 133, (93, 88, 96), random_move),
    Scenario("anchor_and_sun", 0, (17, 105), random_move),
]
