"""What the window benchmark plays. Each game has one entry in SCENARIOS."""

from collections.abc import Callable
from typing import NamedTuple

from tests.playing import random_move


class Scenario(NamedTuple):
    game: str
    seed: int  # of a short game that shows every animation
    rematches: tuple[int, ...]  # the seeds of ten different short games
    move: Callable  # (question, rng) -> move


SCENARIOS = [
    Scenario("casino_royal", 133, (93, 133, 88, 140, 96, 23, 149, 121, 12, 66), random_move),
    Scenario("anchor_and_sun", 0, (33, 17, 66, 105, 132, 110, 3, 14, 131, 139), random_move),
]
