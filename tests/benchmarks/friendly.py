"""Whether the Friendly rules keep everybody playing, and whether computers can be robbed by trading."""

import random
from bisect import bisect_left
from dataclasses import replace
from functools import partial
from statistics import median

from game.api import Bet, CasinoBet, PlaceStakes, RollOrAnnounce, Stake, bot, load_board
from game.bots.royal.bargains import Bargain, Scales
from game.bots.royal.master.estimate import position_for
from game.bots.royal.sharp.position import bits, position_of
from game.bots.royal.sharp.value import value
from game.bots.royal.trading import reply
from game.play.duration import Duration
from game.play.friendly import friendly
from game.rules.model import within
from game.rules.royal.events import TurnBegan
from game.rules.royal.steps.trading import traders
from tests.benchmarks.figures import Figure

SEED = 3_000_000
GAMES, ANCHOR_GAMES, TRADING_GAMES = 500, 2000, 400
IDLE_TURNS = 4
ESTIMATES = {"sharp's": position_of, "master's": partial(position_for, has_thrown=False)}
steady, sharp = (bot(level, "casino_royal") for level in ("steady", "sharp"))


def bold(state, rng):
    """As steady, but it stakes at least half its cash in a rival's casino, as far as the limit allows."""
    move, question = steady(state, rng), state.question
    if isinstance(question, CasinoBet) and isinstance(move, Bet):
        return replace(move, stake=max(move.stake, within(question.stakes, state.cash[question.seat] // 2)))
    return move


def always_the_least(state, rng):
    """As steady, on the same squares, but with the minimum."""
    move, question = bot("steady", "anchor_and_sun")(state, rng), state.question
    return Stake(((move.stakes[0][0], question.least),)) if isinstance(question, PlaceStakes) else move


def best_bargain(state, seat, level, estimate):
    """Return the accepted sale, purchase or one-for-one swap that the `estimate` likes best for `seat`.

    It searches all prices by halving: a higher one is worse for the trader, and no less acceptable.
    """
    position, chip = estimate(state), state.board.rules.chip
    found, best = None, value(position, seat)
    for rival in traders(state):
        if rival == seat:
            continue
        scales = Scales(state, rival, seat, level)
        prices = range(-state.cash[rival], state.cash[seat] + 1, chip)
        for gives in (0, *bits(position.held[rival])):
            for gets in (0, *bits(position.held[seat])):
                if not gives and not gets:
                    continue

                def worth(price, gives=gives, gets=gets, scales=scales):
                    return value(scales.after(position, Bargain(gives, gets, price)), seat)

                def is_accepted(price, gives=gives, gets=gets, scales=scales):
                    return scales.accepts(Bargain(gives, gets, price))

                paying = prices[: bisect_left(prices, True, key=lambda price: worth(price) <= best)]
                if paying and is_accepted(paying[-1]):
                    price = paying[bisect_left(paying, True, key=is_accepted)]
                    best, found = worth(price), (rival, scales.trade_of(Bargain(gives, gets, price)))
    if found is None:
        return None
    assert reply(state, found[1], found[0], level).accepts
    return found[1]


def greedy_game(board, seed, estimate, level="sharp"):
    """Return the trader's share of the win, and its bargains. It trades for as long as it gains."""
    rng, state, seat, struck = random.Random(seed), board.start(4), seed % 4, 0
    players = [sharp if one == seat else bot(level, board.game) for one in range(4)]
    while question := state.question:
        may_trade = isinstance(question, RollOrAnnounce) and question.seat == seat != state.lap
        if may_trade and (trade := best_bargain(state, seat, level, estimate)):
            state.apply(trade)
            struck += 1
        else:
            state.apply(next_move(state, players, rng))
    return (seat in state.winners) / len(state.winners), struck


def next_move(state, players, rng):
    question = state.question
    return rng.choice(question.choices) if question.by_chance else players[question.seat](state, rng)


def watched_game(board, player, seats, seed):
    """Return the game's turns, and whether somebody had no decision, in turn or out of it, for too long."""
    rng, state = random.Random(seed), board.start(seats)
    idle, sat_out = [0] * seats, False  # the turns begun since a seat's last decision
    while question := state.question:
        if not question.by_chance and (question.pattern or len(question.choices) > 1):
            idle[question.seat] = 0
        for event in state.apply(next_move(state, [player] * seats, rng)):
            if isinstance(event, TurnBegan):
                sat_out |= idle[event.seat] >= IDLE_TURNS
                idle[event.seat] += 1
    return state.turns, sat_out


def sitting_out(games=GAMES):
    leaflet = load_board("classic")
    for name, player in (("bold", bold), ("steady", steady)):
        for seats in (4, 6):
            (old_turns, old_idle), (turns, idle) = (
                zip(*(watched_game(board, player, seats, SEED + game) for game in range(games)), strict=True)
                for board in (leaflet, friendly(leaflet))
            )
            remark = f"{sum(old_idle) / games:.1%} by the leaflet"
            yield Figure(f"{seats} {name}: somebody sits out", 100 * sum(idle) / games, 5, "%", remark)
            longer = 100 * (median(turns) / median(old_turns) - 1)
            remark = f"{median(turns):g} turns against {median(old_turns):g}"
            yield Figure(f"{seats} {name}: the median game is longer by", longer, 20, "%", remark)


def least_wins(board, games):
    """Return the share of three-circuit games that the least stake wins, from each seat in turn."""
    board, wins = Duration("quick", circuits=3).applied(board, 4), 0.0
    for game in range(games):
        rng, state, seat = random.Random(SEED + game), board.start(4), game % 4
        players = [always_the_least if one == seat else bot("steady", board.game) for one in range(4)]
        while state.question:
            state.apply(next_move(state, players, rng))
        wins += (seat in state.winners) / len(state.winners)
    return wins / games


def staking_the_least(games=ANCHOR_GAMES):
    leaflet = load_board("anchor_and_sun")
    remark = f"{least_wins(leaflet, games):.1%} by the leaflet"
    yield Figure("Anker: the least stake wins", 100 * least_wins(friendly(leaflet), games), 40, "%", remark)


def robbing(games=TRADING_GAMES):
    board = friendly(load_board("classic"))
    for name, estimate in ESTIMATES.items():
        results = [greedy_game(board, SEED + game, estimate) for game in range(games)]
        wins, struck = map(sum, zip(*results, strict=True))
        remark = f"{struck / games:.1f} bargains a game"
        yield Figure(f"a greedy trader wins, by {name} estimate", 100 * wins / games, 35, "%", remark)


def measure():
    yield from sitting_out()
    yield from staking_the_least()
    yield from robbing()
