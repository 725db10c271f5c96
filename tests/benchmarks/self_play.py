"""How fast the engine plays, against another pure-Python engine."""

import random
import time

from game.api import load_board, simulate
from tests.benchmarks.figures import Figure

GAMES = 2000
SEED = 1_000_000
ROUNDS = 10
CATAN_GAMES_A_ROUND = 4


def _catanatron(seed):
    """Its players' decisions and CPU seconds. As here, a question with one answer counts."""
    from catanatron import Color, Game, RandomPlayer

    decisions, seconds = 0, 0.0
    for number in range(CATAN_GAMES_A_ROUND):
        random.seed(seed + number)
        game = Game([RandomPlayer(colour) for colour in Color], seed=seed + number)
        began = time.process_time()
        game.play()
        seconds += time.process_time() - began
        decisions += len(game.state.actions)
    return decisions, seconds


def measure():
    """In alternating rounds, so that a busy machine slows both alike."""
    board, ours, theirs = load_board("classic"), [], []
    for seed in range(SEED, SEED + ROUNDS * CATAN_GAMES_A_ROUND, CATAN_GAMES_A_ROUND):
        results = simulate(board, ["random"] * 4, GAMES // ROUNDS, seed=seed)
        ours.append((results.decisions, results.cpu_seconds))
        theirs.append(_catanatron(seed))
    our, their = (sum(count for count, _ in side) / sum(cpu for _, cpu in side) for side in (ours, theirs))
    remark = f"{our:,.0f} against {their:,.0f} decisions a CPU second; another game, so only a yardstick"
    yield Figure("random self-play against Catanatron", our / their, 4, "x", remark, at_least=True)
