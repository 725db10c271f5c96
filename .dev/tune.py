"""Fit sharp's weights to games it has played, and match levels against each other.

    python .dev/tune.py fit [--games 3000] [--seed 0]
    python .dev/tune.py match sharp steady [--games 2000] [--seed 1000000] [--board classic]

`fit` finds the weights under which the real winners were likeliest, and rewrites weights.py.
It keeps to seeds below a million, so that matches on higher seeds are a fair test.
"""

import argparse
import random
import sys
import time
from math import exp, sqrt
from operator import mul
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from game.analysis.simulation.playing import play_out  # noqa: E402
from game.bots import bot  # noqa: E402
from game.bots.royal.sharp import value, weights  # noqa: E402
from game.bots.royal.sharp.position import position_of  # noqa: E402
from game.formats.boards import load_board  # noqa: E402
from game.rules.royal.steps.turn import RollOrAnnounce  # noqa: E402

SEATS = 4
MOST_TURNS = 2999
FIRST_TEST_SEED = 1_000_000
SAMPLED = 0.15  # of the turns: those of one game say much the same
PULL = 30.0  # toward the present weights, so that each fit refines the last


def play(board, levels, seed, watch):
    """`watch(state, seconds)` sees each decision before it is applied."""
    state, dice, whim = board.start(len(levels)), random.Random(seed), random.Random(f"bots {seed}")

    def decide(state, rng):
        began = time.process_time()
        move = bot(levels[state.question.seat], board.game)(state, rng)
        watch(state, time.process_time() - began)
        return move

    for _ in play_out(state, [decide] * len(levels), whim, dice.choice, MOST_TURNS):
        pass
    return state


def match(args):
    board, wins, turns, unfinished, thinking = load_board(args.board), 0, 0, 0, []

    def watch(state, seconds):
        if state.question.seat == seed % SEATS:
            thinking.append(seconds * 1000)

    for seed in range(args.seed, args.seed + args.games):
        levels = [args.level if seat == seed % SEATS else args.others for seat in range(SEATS)]
        state = play(board, levels, seed, watch)
        wins += (seed % SEATS in state.winners) / max(1, len(state.winners))
        turns += state.turns
        unfinished += not state.winners
    rate = wins / args.games
    margin = 1.96 * sqrt(rate * (1 - rate) / args.games)
    print(
        f"{args.level} against {args.others}: {rate:.1%} ± {margin:.1%},",
        f"{turns / args.games:.0f} turns, {unfinished} unfinished,",
        f"{sum(thinking) / len(thinking):.2f} ms a decision, {max(thinking):.0f} ms at worst",
    )


def samples(board, seeds):
    """A row of features for each seat of each sampled position, and whether that seat won."""
    rows, won, picker = [], [], random.Random(0)

    def watch(state, seconds):
        if isinstance(state.question, RollOrAnnounce) and picker.random() < SAMPLED:
            seen.append(position_of(state))

    for seed in seeds:
        seen, levels = [], picker.sample(["sharp", "steady"] * 2, SEATS)
        winners = play(board, levels, seed, watch).winners
        for position in seen if winners else ():
            for seat, standing in enumerate(value.standings(position)):
                found = value.features(*standing)
                # The last column takes the credit for skill, which is no part of a position.
                rows.append([*(found.get(name, 0.0) for name in weights.WEIGHTS), levels[seat] == "sharp"])
                won.append(seat in winners)
    return rows, won


def newton_step(rows, won, now, start):
    shares, centred = [], []
    for first in range(0, len(rows), SEATS):
        table = rows[first : first + SEATS]
        strengths = [exp(sum(map(mul, now, row))) for row in table]
        own = [strength / sum(strengths) for strength in strengths]
        mean = [sum(map(mul, own, column)) for column in zip(*table, strict=True)]
        shares += own
        centred += [
            [(x - m) * sqrt(s) for x, m in zip(row, mean, strict=True)]
            for row, s in zip(table, own, strict=True)
        ]
    errors = [result - share for result, share in zip(won, shares, strict=True)]
    columns, system = list(zip(*centred, strict=True)), []
    for index, column in enumerate(zip(*rows, strict=True)):
        curvature = [sum(map(mul, columns[index], other)) for other in columns]
        curvature[index] += PULL
        system.append([*curvature, sum(map(mul, errors, column)) - PULL * (now[index] - start[index])])
    return [weight + change for weight, change in zip(now, solve(system), strict=True)]


def solve(system):
    """Gauss-Jordan. The matrix is positive definite, so it needs no pivoting."""
    for index in range(len(system)):
        pivot = [x / system[index][index] for x in system[index]]
        system = [[x - row[index] * p for x, p in zip(row, pivot, strict=True)] for row in system]
        system[index] = pivot
    return [row[-1] for row in system]


def fit(args):
    if args.seed + args.games > FIRST_TEST_SEED:
        sys.exit(f"Seeds from {FIRST_TEST_SEED} on are kept for testing.")
    rows, won = samples(load_board(args.board), range(args.seed, args.seed + args.games))
    now = start = [*weights.WEIGHTS.values(), 0.5]
    for _ in range(2):
        now = newton_step(rows, won, now, start)
    lines = [f'    "{name}": {weight:.3f},\n' for name, weight in zip(weights.WEIGHTS, now, strict=False)]
    Path(weights.__file__).write_text(f'"""{weights.__doc__}"""\n\nWEIGHTS = {{\n{"".join(lines)}}}\n')
    print(f"Fitted to {len(rows) // SEATS} positions:\n{''.join(lines)}", end="")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for run, games, seed in ((fit, 3000, 0), (match, 2000, FIRST_TEST_SEED)):
        command = commands.add_parser(run.__name__)
        command.set_defaults(run=run)
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--seed", type=int, default=seed)
        command.add_argument("--board", default="classic")
        if run is match:
            command.add_argument("level")
            command.add_argument("others")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
