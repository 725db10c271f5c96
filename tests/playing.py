"""Games played at random, for tests that need many positions."""

import random

from game.files.records import Record
from game.files.seats import Seat
from game.match import Match
from game.rules.casino_royal.auction import MakeBid
from game.rules.casino_royal.betting import PlaceBet
from game.rules.casino_royal.moves import Bet, Bid

MOST_MOVES = 100_000


def random_move(question, rng):
    """Any legal move can come, though not all equally often."""
    moves = list(question.choices)
    if isinstance(question, PlaceBet):
        odds = rng.choice(list(question.lines))
        offer = rng.choice(question.lines[odds])
        stake = None if question.stakes is None else rng.choice(question.stakes)
        moves.append(Bet(odds, offer.nth(rng.randrange(offer.count)), stake))
    elif isinstance(question, MakeBid):
        moves.append(Bid(rng.choice(question.bids)))
    return rng.choice(moves)


def random_game(board, players, seed):
    """A finished game for `players` seats, named A, B, C and so on."""
    match = Match(Record(board, tuple(Seat(chr(ord("A") + seat)) for seat in range(players)), seed))
    rng = random.Random(seed)
    while question := match.state.question:
        assert len(match.history) < MOST_MOVES, f"the game with seed {seed} does not end"
        if question.by_chance:
            match.throw()
        else:
            match.play(random_move(question, rng))
    return match
