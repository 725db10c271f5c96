"""Measure what each guest's style shows in their moves, and what it costs them.

    python .dev/characters.py sharp --games 1200
    python .dev/characters.py sharp --board anchor_and_sun

Four play at one level, and the guests take turns at the seats that are not `--plain`. In Casino Royal each
of a guest's moves is compared with what the level would have played in the same position: the figure is the
average of the guest's leaning, and the cost is the chance of winning given away in a game.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.analysis.simulation import Plan
from game.bots import LEVELS, bot
from game.bots.characters import CHARACTERS, royal
from game.formats.boards import load_board
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Move
from game.rules.royal.board import RoyalBoard
from game.rules.royal.state import RoyalState

SEATS = 4


@dataclass
class Tally:
    costs: list[float] = field(default_factory=list)  # by game
    leanings: list[tuple[float, float]] = field(default_factory=list)  # the level's and the guest's


def observed(guest: str, level: str, tally: Tally, state: RoyalState, rng: Random) -> Move:
    style, plain = CHARACTERS[guest].royal, bot(level, RoyalBoard.game)(state, rng)
    move, cost = royal.styled(style, level, state, plain)
    tally.costs[-1] += cost
    if isinstance(state.question, style.questions):
        tally.leanings.append((style.leaning(state, plain), style.leaning(state, move)))
    return move


def points(shares: list[float]) -> str:
    """Their mean, with its standard error."""
    return f"{100 * fmean(shares):5.1f} ± {100 * stdev(shares) / sqrt(len(shares)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--board", default="classic")
    parser.add_argument("--circuits", type=int, default=3, help="of the bank, in Anker en Zon")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument(
        "--plain", type=int, choices=range(SEATS), default=2, help="seats without a character"
    )
    parser.add_argument("--guests", nargs="+", choices=list(CHARACTERS), default=list(CHARACTERS))
    options = parser.parse_args()
    board, level, count = load_board(options.board), options.level, SEATS - options.plain
    if isinstance(board, AnchorBoard):
        board = replace(board, rules=replace(board.rules, circuits=options.circuits))
    tallies, wins, pooled = defaultdict[str, Tally](Tally), defaultdict[str, list[float]](list), []
    cast, rng = list[str](), Random(options.seed)
    for number in range(options.games):
        while len(cast) < count:
            cast += rng.sample(options.guests, len(options.guests))
        guests, cast = cast[:count], cast[count:]
        for guest in guests:
            tallies[guest].costs.append(0)
        players = [
            partial(observed, guest, level, tallies[guest])
            if isinstance(board, RoyalBoard)
            else bot(level, board.game, guest)
            for guest in guests
        ]
        plan = Plan(board, (*players, *[level] * options.plain), options.games, options.seed)
        winners = plan.play(number).winners
        shares = [(place in winners) / (len(winners) or 1) for place in range(count)]
        pooled.append(fmean(shares))
        for guest, share in zip(guests, shares, strict=True):
            wins[guest].append(share)
    for guest in options.guests:
        line, tally = f"{guest:6} wins {points(wins[guest])}", tallies[guest]
        if tally.leanings:
            plain, own = (abs(fmean(column)) for column in zip(*tally.leanings, strict=True))
            changed = sum(one != other for one, other in tally.leanings) / len(tally.costs)
            line += (
                f"  cost {points(tally.costs)}  figure {plain:.2f} to {own:.2f}  {changed:.1f} moves a game"
            )
        print(line)
    print(f"all    wins {points(pooled)}")


if __name__ == "__main__":
    main()
