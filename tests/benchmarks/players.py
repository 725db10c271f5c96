"""How well the computer players play, how long sharp thinks, and how fast the engine is."""

import multiprocessing
import random
import sys
import time

from game.analysis.simulation import Plan, all_cores
from game.api import Results, bot, load_board, simulate
from tests.benchmarks.figures import Figure, table

GAMES = 2000
SEED = 1_000_000  # tuning stays below it
ROUNDS = 10
CATAN_GAMES_A_ROUND = 4


def _share(name, results, least):
    low, high = results.intervals[0]
    remark = f"{low:.1%} to {high:.1%}; {results.finished} of {results.games} games finished"
    return Figure(name, 100 * results.win_rates[0], least, "%", remark, at_least=True)


def steady():
    players = ["steady", "random", "random", "random"]
    results = simulate(load_board("classic"), players, GAMES, seed=SEED, jobs=all_cores())
    yield _share("steady against three random", results, 70)


def _timed_games(numbers):
    board, thoughts = load_board("classic"), []
    decide = bot("sharp", board.game)
    clock = time.perf_counter if sys.platform == "win32" else time.process_time  # too coarse on Windows

    def timed(state, rng):
        began = clock()
        move = decide(state, rng)
        thoughts.append(clock() - began)
        return move

    plan = Plan(board, (timed, "steady", "steady", "steady"), GAMES, SEED)
    return [plan.play(number) for number in numbers], thoughts


def sharp():
    jobs = all_cores()
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        parts = pool.map(_timed_games, [range(job, GAMES, jobs) for job in range(jobs)])
    plan = Plan(load_board("classic"), ("sharp", "steady", "steady", "steady"), GAMES, SEED)
    results = Results(plan, [outcome for outcomes, _ in parts for outcome in outcomes])
    thoughts = [1000 * seconds for _, thoughts in parts for seconds in thoughts]
    yield _share("sharp against three steady", results, 35)
    yield Figure(
        "sharp's mean thinking", sum(thoughts) / len(thoughts), 10, "ms", f"{len(thoughts)} decisions"
    )
    yield Figure("sharp's worst thinking", max(thoughts), 300, "ms")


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


def speed():
    """In alternating rounds, so that a busy machine slows both alike."""
    board, ours, theirs = load_board("classic"), [], []
    for seed in range(SEED, SEED + ROUNDS * CATAN_GAMES_A_ROUND, CATAN_GAMES_A_ROUND):
        results = simulate(board, ["random"] * 4, GAMES // ROUNDS, seed=seed)
        ours.append((results.decisions, results.cpu_seconds))
        theirs.append(_catanatron(seed))
    our, their = (sum(count for count, _ in side) / sum(cpu for _, cpu in side) for side in (ours, theirs))
    remark = f"{our:,.0f} against {their:,.0f} decisions a CPU second; another game, so only a yardstick"
    yield Figure("random self-play against Catanatron", our / their, 5, "x", remark, at_least=True)


PARTS = {"steady": steady, "sharp": sharp, "speed": speed}


def measure(parts=PARTS):
    for name in parts:
        yield from PARTS[name]()


if __name__ == "__main__":
    print(table(list(measure(sys.argv[1:] or PARTS))))
