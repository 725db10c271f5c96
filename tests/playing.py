"""Games played at random, for tests that need many positions."""

import random

from game.api import Bet, Bid, MakeBid, Match, PlaceBet, PlaceStakes, Record, Seat, Stake, Word

MOST_MOVES = 100_000


def random_move(question, rng):
    """Any legal move can come, though not all equally often."""
    if isinstance(question, PlaceStakes):
        square = rng.choice(
            [name for name in question.board.squares if question.room(name) >= question.least]
        )
        return Stake(
            ((square, rng.randrange(question.least, question.room(square) + 1, question.board.rules.chip)),)
        )
    moves = [move for move in question.choices if move is not Word.STOP]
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
