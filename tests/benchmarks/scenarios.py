"""What the window benchmark plays. Each game has one entry in SCENARIOS."""

from collections.abc import Callable
from typing import NamedTuple

from game.files.boards import load_board
from game.files.records import Record
from game.files.seats import Seat
from tests.playing import random_move

NAMES = ("Anna", "Bram", "Carla", "Daan")


class Scenario(NamedTuple):
    game: str
    board: str
    seed: int  # of a short game that shows every animation
    rematches: tuple[int, ...]  # the seeds of ten different short games
    move: Callable  # (question, rng) -> move

    def record(self, seed):
        return Record(load_board(self.board), tuple(map(Seat, NAMES)), seed)


SCENARIOS = [
    Scenario("casino_royal", "classic", 133, (93, 133, 88, 140, 96, 23, 149, 121, 12, 66), random_move)
]
