"""Whether the chances of winning are honest, in games that played no part in fitting them."""

import random
from itertools import pairwise
from math import log
from statistics import fmean

from game.api import bot, load_board, win_chances
from game.bots.royal.sharp.position import position_of
from game.bots.royal.sharp.value import values
from tests.benchmarks.figures import Figure

SEEDS = range(2_000_000, 2_001_000)
SAMPLED = 0.05  # of the positions: those of one game say much the same
BANDS = (0, 0.4, 0.55, 0.75, 1.01)  # of the favourite's chance
SHARPS_LOSS = 1.05


def samples():
    """Master's chances, sharp's, and the winner."""
    board = load_board("classic")
    for seed in SEEDS:
        rng, state, seen = random.Random(seed), board.start(4), []
        players = [bot(level, board.game) for level in rng.sample(["sharp", "steady"] * 2, 4)]
        while question := state.question:
            if rng.random() < SAMPLED:
                seen.append((win_chances(state), values(position_of(state))))
            state.apply(
                rng.choice(question.choices) if question.by_chance else players[question.seat](state, rng)
            )
        yield from ((*chances, state.winners[0]) for chances in seen)


def measure():
    found = list(samples())
    own, sharps = (fmean(-log(max(1e-6, one[side][one[2]])) for one in found) for side in (0, 1))
    yield Figure("log loss", 100 * own, 100 * min(SHARPS_LOSS, sharps), "hundredths", "the aim is sharp's")
    for low, high in pairwise(BANDS):
        band = [
            (max(chances), chances[winner] == max(chances))
            for chances, _, winner in found
            if low <= max(chances) < high and chances.count(max(chances)) == 1
        ]
        said, won = map(fmean, zip(*band, strict=True))
        yield Figure(
            f"favourites at {said:.1%}",
            100 * abs(won - said),
            4,
            "points off",
            f"won {won:.1%} of {len(band)}",
        )
