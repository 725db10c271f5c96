"""The story of scripted games, against figures worked out from the rules."""

from fractions import Fraction
from math import comb

import pytest

from game.analysis import story
from game.analysis.story import BetTotals
from game.analysis.story.fairness import bar, tally, verdict
from game.api import Match, load_board
from tests.playing import random_game
from tests.records import record_of


def scripted(board, moves, **more):
    record = {"board": board, "players": ["Ada", "Ben"], "moves": moves.split(", "), **more}
    return Match(record_of(**record))


def royal(moves, ada, ben, **setup):
    """Cleo only fills the third seat."""
    position = {"turn": "Ada", "players": {"Ada": ada, "Ben": ben, "Cleo": {"cash": 0}}, **setup}
    return scripted("classic", moves, players=["Ada", "Ben", "Cleo"], setup=position)


def told(match):
    return [(one.kind, one.turn, one.moment.move, one.moment.seat) for one in story.course(match).highlights]


def at_a_wheel(moves, jokers=()):
    """Ada lands on one of Ben's roulette casinos."""
    casino = next(
        field.what
        for field in load_board("classic").track[3:]
        if getattr(field.what, "game", None) == "roulette"
    )
    ada = {"field": casino.field - 3, "cash": 500_000, "jokers": list(jokers)}
    return royal(f"roll, dice 1 2, {moves}", ada, {"cash": 900_000, "casinos": [casino.name]})


def test_a_bet_counts_for_the_visitor_and_against_the_owner():
    match = at_a_wheel("bet 5:1 31-36 100000, wheel 33")
    expected = Fraction(6 * 500_000 - 31 * 100_000, 37)
    assert [one.staked for one in story.luck(match)] == [
        BetTotals(1, 500_000, expected),
        BetTotals(1, -500_000, -expected),
        BetTotals(),
    ]
    assert story.course(match).curves["money"][:2] == [(500_000, 900_000, 0), (1_000_000, 400_000, 0)]
    assert told(match) == [("bet", 1, 3, 0)]


def test_what_a_joker_saves_is_not_luck():
    match = at_a_wheel("bet 5:1 31-36 100000, wheel 0, joker roulette, wheel 33", ["roulette"])
    assert story.luck(match)[0].staked == BetTotals(1, 500_000, 100_000 - Fraction(200_000, 37))
    assert [bar.value for bar in story.tallies(match)[-1].bars if bar.count] == [0, 33]


def test_a_challenge_is_counted_in_wins_and_can_break_a_lap():
    moves = "roll, dice 2 2, challenge Reno, bet 1:1 odd, die 3"
    ada, ben = {"field": 30, "casinos": ["Macau"]}, {"casinos": ["Reno", "Sun City", "Deauville"]}
    match = royal(moves, ada, ben, lap="Ben")
    half = Fraction(1, 2)
    assert [one.unstaked for one in story.luck(match)[:2]] == [BetTotals(1, 1, half), BetTotals(1, 0, half)]
    assert story.luck(match)[0].staked == BetTotals()
    assert story.course(match).curves["casinos"][:2] == [(1, 3, 0), (2, 2, 0)]
    assert told(match) == [("lap_broken", 1, 5, 1)]


def test_a_lap_begins_with_a_red_card():
    match = royal("announce, card 4H", {"casinos": ["Bahamas", "Macau", "San Remo"]}, {"field": 1})
    assert told(match) == [("lap", 1, 2, 0)]


def test_the_banker_has_the_other_side_of_every_stake():
    moves = (
        "stake hearts 100, throw, faces hearts hearts clubs, stake hearts 800, throw, faces clubs clubs clubs"
    )
    match = scripted("crown_and_anchor", moves)
    expected = Fraction(-17, 216) * (800 - 100)
    assert [one.staked for one in story.luck(match)] == [
        BetTotals(2, -1000, expected),
        BetTotals(2, 1000, -expected),
    ]
    assert story.course(match).curves == {"money": [(1000, 1000), (800, 1200), (0, 2000)]}
    assert told(match) == [("bet", 2, 4, 0), ("round_win", 2, 6, 1), ("out", 2, 6, 0), ("win", 2, 6, 1)]
    faces, alike = story.tallies(match)
    assert {bar.value: bar.count for bar in faces.bars if bar.count} == {"hearts": 2, "clubs": 4}
    assert [(bar.count, bar.expected * 108) for bar in alike.bars] == [(0, 120), (1, 90), (1, 6)]


def test_what_a_banker_cannot_pay_is_neither_won_nor_lost():
    match = scripted("crown_and_anchor", "stake hearts 600, throw, faces hearts hearts hearts")
    assert [one.staked.won for one in story.luck(match)] == [-1000, 1000]
    assert [one.amount for one in story.course(match).highlights if one.kind == "round_win"] == [1000]


@pytest.mark.parametrize("board", ["classic", "anchor_and_sun"])
@pytest.mark.parametrize("seed", range(4))
def test_the_story_of_a_random_game_adds_up(board, seed):
    match = random_game(load_board(board), 4, seed)
    money = story.course(match).curves["money"]
    assert (len(money), list(money[-1])) == (match.state.turns + 1, match.state.cash)
    assert sum(one.staked.luck for one in story.luck(match)) == 0
    moments = story.moments(match)
    assert all(one.event in match.history[one.move - 1] for one in moments)
    assert moments[-1].move == len(match.history)


@pytest.mark.parametrize(("throws", "ways"), [(1, 6), (4, 37), (60, 6), (200, 13), (900, 36)])
def test_ranges_are_the_exact_quantiles(throws, ways):
    def at_most(count):
        orders = sum(comb(throws, hits) * (ways - 1) ** (throws - hits) for hits in range(count + 1))
        return Fraction(orders, ways**throws)

    found = bar("", 0, throws, Fraction(1, ways))
    assert at_most(found.low - 1) < Fraction(1, 40) <= at_most(found.low)
    assert at_most(found.high - 1) < Fraction(39, 40) <= at_most(found.high)


@pytest.mark.parametrize(("sixes", "kind"), [(10, "inside"), (19, "usual"), (30, "rare")])
def test_the_verdict_allows_for_a_stray_bar_but_not_for_a_loaded_die(sixes, kind):
    thrown = [6] * sixes + [1, 2, 3, 4, 5] * 10
    assert verdict([tally("die", thrown[:60], range(1, 7))]).kind == kind


def test_nothing_thrown_is_not_judged():
    assert verdict([tally("die", [], range(1, 7))]).kind == "empty"
