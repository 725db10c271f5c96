"""Computers under rules 56 to 59: challenges for cash, last chances, and bargains. Seat 0 is to move."""

import random

import pytest

from game.api import Challenge, Go, Trade, Word, advise, bot, load_board, win_chances
from game.bots import LEVELS
from game.bots.characters import CHARACTERS
from game.bots.royal.trading import propose, reply
from game.play.friendly import friendly
from game.play.house_rules import with_rules
from game.rules.royal.board import RoyalSetup
from game.rules.royal.pieces import Joker
from game.text.hints import hint
from game.text.translator import Translator

LEAFLET = load_board("classic")
FRIENDLY = friendly(LEAFLET)
NAMED = {casino.name: casino for casino in LEAFLET.casinos}
YELLOW, RED = "Reno, Sun City, Deauville", "Bahamas, Macau, San Remo"
TO_CHALLENGE = "roll; dice 1 3"
NEARLY_HOME = {"lap": 1, "fields": {1: 32}}
TWO_PAIRS = {0: "Reno, Sun City, Macau", 1: "Bahamas, San Remo, Deauville"}

levels = pytest.mark.parametrize("level", LEVELS)


def casinos(names):
    return [NAMED[name] for name in names.split(", ") if name]


def position(owned, moves="", board=FRIENDLY, **setup):
    held = {seat: frozenset(casinos(names)) for seat, names in owned.items()}
    state = board.start(4, RoyalSetup(casinos=held, **setup))
    for move in filter(None, moves.split("; ")):
        state.apply(state.read(move))
    return state


def offer(give="", take="", price=0):
    """From seat 0 to seat 1, which pays if the price is below 0."""
    give, take = (tuple(casino.field for casino in casinos(names)) for names in (give, take))
    return Trade(0, 1, give, take, price or None) if price >= 0 else Trade(1, 0, take, give, -price)


def moves_of(level, state, guest=None):
    return {bot(level, state.board.game, guest)(state, random.Random(seed)) for seed in range(8)}


@levels
def test_a_player_without_a_casino_challenges_for_cash(level):
    state = position({1: YELLOW}, TO_CHALLENGE, cash={0: 0})
    assert any(isinstance(move, Challenge) for move in moves_of(level, state))


@pytest.mark.parametrize("level", ["steady", "sharp", "master"])
def test_a_stake_that_is_too_dear_is_kept(level):
    board, guards = with_rules(LEAFLET, cash_challenge=1_500_000), {1: (Joker.CARDS,) * 3}
    state = position({1: "London"}, TO_CHALLENGE, board, jokers=guards)
    assert moves_of(level, state) == {Word.PASS}
    assert "your money" in hint(Translator("en").on(board), advise(state), state)[1]


def test_a_hint_does_not_say_that_challenging_needs_a_casino():
    state = position({}, "roll; dice 1 2")
    assert "challenge" not in hint(Translator("en").on(FRIENDLY), advise(state), state)[1]


def test_a_runner_fears_those_who_will_have_the_stake():
    broke = {"cash": {0: 200_000, 2: 0, 3: 0}, "lap": 1}
    with_cash, with_allowance = (
        win_chances(position({1: YELLOW}, board=with_rules(LEAFLET, **rules), **broke))[1]
        for rules in ({"cash_challenge": 200_000}, {"cash_challenge": 200_000, "allowance": 200_000})
    )
    assert win_chances(position({1: YELLOW}, board=LEAFLET, **broke))[1] > with_cash > with_allowance


@levels
@pytest.mark.parametrize(("board", "own"), [(LEAFLET, RED), (LEAFLET, "Venice, Estoril"), (FRIENDLY, "")])
def test_every_level_takes_its_last_chance_in_any_style(level, board, own):
    owned, guards = {0: own, 1: f"{YELLOW}, London", 2: "San Juan"}, {1: (Joker.DICE, Joker.CARDS)}
    state = position(owned, TO_CHALLENGE, board, jokers=guards, **NEARLY_HOME)
    for guest in (None, *CHARACTERS):
        assert bot(level, board.game, guest)(state, random.Random(1)) == Challenge(NAMED["Deauville"])


@pytest.mark.parametrize("level", ["casual", "steady"])
def test_a_last_free_move_goes_to_a_challenge(level):
    free = next(at for at, field in enumerate(LEAFLET.track) if "FreeMove" in repr(field.does))
    fields = {0: free - 3, 1: 32}
    state = position({0: "Macau, San Remo", 1: YELLOW}, "roll; dice 1 2", LEAFLET, lap=1, fields=fields)
    for move in moves_of(level, state):
        assert isinstance(move, Go) and "MayChallenge" in repr(LEAFLET.track[move.field].does)


ROBBERIES = {
    "a set for cash": ({1: YELLOW}, {0: 9_000_000}, offer("", YELLOW, 9_000_000), "breaks_my_set"),
    "the missing casino, cheaply": (
        {0: "Reno, Sun City", 1: "Deauville"},
        {},
        offer("", "Deauville", 500_000),
        "gives_a_set",
    ),
    "several at once": (
        {1: "Reno, Macau, Venice"},
        {},
        offer("", "Reno, Macau, Venice", 600_000),
        "too_little",
    ),
    "junk, dearly": ({0: "London", 1: YELLOW}, {1: 9_000_000}, offer("London", "", -500_000), "too_little"),
    "its last cash": (
        {0: "Reno", 1: "Sun City, Deauville"},
        {1: 400_000},
        offer("Reno", "", -400_000),
        "needs_cash",
    ),
}


@levels
@pytest.mark.parametrize("robbery", ROBBERIES)
def test_a_robbery_is_declined_and_the_counter_offer_holds(level, robbery):
    owned, cash, trade, reason = ROBBERIES[robbery]
    state = position(owned, cash=cash)
    answer = reply(state, trade, 1, level)
    assert (answer.accepts, answer.reason) == (False, reason)
    if answer.counter:
        state.check_table_move(answer.counter)
        assert reply(state, answer.counter, 1, level) == (True, "good", None)


@levels
def test_trading_back_and_forth_only_feeds_the_computer(level):
    state = position({0: "Reno", 1: "Macau, London"}, cash={0: 4_000_000})
    for trade in [offer("", "Macau"), offer("Macau", "", -1_000_000)] * 2:
        before = win_chances(state)[1]
        state.apply(reply(state, trade, 1, level).counter)
        assert win_chances(state)[1] > before
    assert state.casinos[0] == {NAMED["Reno"]} and state.cash[0] < 4_000_000


@levels
def test_a_present_and_a_good_price_are_accepted(level):
    state = position({0: "Reno", 1: "London"})
    assert reply(state, offer("Reno"), 1, level).accepts
    assert reply(state, offer("", "London", 1_200_000), 1, level).accepts


@levels
def test_a_computer_offers_a_set_for_a_set(level):
    state = position(TWO_PAIRS)
    trade, before = propose(state, 1, level, [0], random.Random(0)), win_chances(state)
    assert reply(state, trade, 1, level).accepts
    state.apply(trade)
    for seat in (0, 1):
        assert FRIENDLY.holds_set(state.casinos[seat]) and win_chances(state)[seat] > before[seat]


def test_no_offer_is_made_where_none_is_legal_or_good():
    runner = position({0: f"{YELLOW}, Macau", 1: "Bahamas, San Remo"}, lap=0)
    for state in (position(TWO_PAIRS, board=LEAFLET), position({0: "Reno", 1: "London"}), runner):
        assert propose(state, 1, "sharp", [0], random.Random(0)) is None
