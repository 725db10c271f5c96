"""Chi-squared tests of a million throws of each kind, made the way a match makes them."""

from collections import Counter
from functools import cache
from math import erfc, exp, lcm, lgamma, log, sqrt

import pytest

from game.api import Match, PlaceBet, load_board
from game.play.match import throw
from game.rules.anchor.round import ThrowFaces
from game.rules.royal.steps.betting import ThrowForBet
from game.rules.royal.steps.jokers import DrawJoker
from game.rules.royal.steps.movement import ThrowToMove
from game.rules.royal.throws import TWO_DICE, Game
from tests.playing import random_game

THROWS = 1_000_000
LEVEL = 0.0005  # on each side, for each of 18 statistics: fair throws pass at least 98 times in 100
SEEDS = (0, 1, 2**32, 2**63 - 1)
KINDS = ("die", "two dice", "card", "wheel", "joker", "faces")


@cache
def questions():
    def bet(game):
        return ThrowForBet(0, PlaceBet(0, game, {}, None, None), None)

    pile = load_board("classic").start(2).undrawn
    asked = bet(Game.DICE), ThrowToMove(0, TWO_DICE), bet(Game.CARDS), bet(Game.ROULETTE), DrawJoker(0, pile)
    return dict(zip(KINDS, (*asked, ThrowFaces(0, load_board("anchor_and_sun"))), strict=True))


@cache
def wide_throws():
    """Hashing is the cost, so it is done once: every kind's throw is a remainder of one of these."""
    outcomes = lcm(*(len(question.choices) for question in questions().values()))
    return [throw(seed, number, outcomes) for seed in SEEDS for number in range(THROWS // len(SEEDS))]


def tail(statistic, freedom):
    """The chance of a larger chi-squared. For whole degrees of freedom it is a finite sum."""
    half, odd = statistic / 2, freedom % 2
    powers = (index + odd / 2 for index in range(freedom // 2))
    return odd * erfc(sqrt(half)) + sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)


def chance_of(counts, shares):
    total = counts.total()
    statistic = sum((counts[cell] - total * share) ** 2 / (total * share) for cell, share in shares.items())
    return tail(max(statistic, 1e-9), len(shares) - 1)


def chances(thrown, outcomes):
    """For single throws, then for pairs from the even and from the odd places, which never overlap."""
    shares = {outcome: ways / len(outcomes) for outcome, ways in Counter(outcomes).items()}
    both = {(first, second): shares[first] * shares[second] for first in shares for second in shares}
    pairs = (Counter(zip(thrown[start::2], thrown[start + 1 :: 2], strict=False)) for start in (0, 1))
    return [chance_of(Counter(thrown), shares), *(chance_of(counts, both) for counts in pairs)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_million_throws_are_neither_uneven_nor_too_even_nor_linked(kind):
    choices = questions()[kind].choices
    outcomes = [choices.index(move) for move in choices]  # jokers of one kind are one outcome
    indices = [wide % len(choices) for wide in wide_throws()]
    each = THROWS // len(SEEDS)
    for place in range(0, THROWS, 101):
        assert indices[place] == throw(SEEDS[place // each], place % each, len(choices))
    thrown = [outcomes[index] for index in indices]
    assert len(thrown) == THROWS
    for chance in chances(thrown, outcomes):
        assert LEVEL < chance < 1 - LEVEL


def test_the_statistics_catch_a_loaded_a_too_even_and_a_sticky_die():
    fair = [throw(1, number, 6) for number in range(30_000)]
    assert chances(fair + [5] * 600, range(6))[0] < LEVEL
    assert chances([*range(6)] * 5000, range(6))[0] > 1 - LEVEL
    sticky = [fair[number - (number % 20 == 1)] for number in range(len(fair))]
    assert chances(sticky, range(6))[1] < LEVEL


@pytest.mark.parametrize(("statistic", "freedom"), [(3.841, 1), (11.070, 5), (50.998, 36), (124.342, 100)])
def test_the_tail_agrees_with_the_tables(statistic, freedom):
    assert tail(statistic, freedom) == pytest.approx(0.05, abs=1e-4)


@pytest.mark.parametrize("board", ["classic", "anchor_and_sun"])
def test_a_match_throws_exactly_so(board):
    record = random_game(load_board(board), 3, 7).record
    state, number = record.start(), 0
    for move in record.moves:
        if state.question.by_chance:
            choices = state.question.choices
            assert move == choices[throw(7, number, len(choices))]
            number += 1
        state.apply(move)
    assert number == Match(record).throws > 0
