"""Sharp's tactics, each on a scripted position. Seat 0 is to move."""

import re

import pytest

from game.api import load_board
from game.bots import advise
from game.rules.anchor.board import AnchorSetup
from game.rules.royal.board import RoyalSetup
from game.rules.royal.pieces import Joker
from game.text.hints import hint
from game.text.translator import Translator

BOARD = load_board("classic")
YELLOW = "Reno, Sun City, Deauville"
RED = "Bahamas, Macau, San Remo"
TO_RENO, TO_CHALLENGE, TO_JOKER = "roll; dice 1 2", "roll; dice 1 3", "roll; dice 1 1"
RUNNER = {"lap": 1, "fields": {1: 22}}


def position(owned, moves, **setup):
    named = {casino.name: casino for casino in BOARD.casinos}
    casinos = {seat: frozenset(named[name] for name in names.split(", ")) for seat, names in owned.items()}
    state = BOARD.start(4, RoyalSetup(casinos=casinos, **setup))
    for move in filter(None, moves.split("; ")):
        state.apply(state.read(move))
    return state


def advice(owned, moves, **setup):
    return advise(position(owned, moves, **setup), BOARD.game)


def says(found, move, reason):
    assert re.fullmatch(move, str(found.move)) and found.reason == reason, found


def test_stakes_more_than_the_runner_can_pay():
    found = advice({1: YELLOW}, TO_RENO, cash={1: 300_000}, **RUNNER)
    assert found.reason == "unpayable" and found.move.odds * found.move.stake > 300_000


def test_stakes_more_than_the_owner_of_its_missing_casino_can_pay():
    found = advice({0: "Sun City, Deauville", 1: "Reno"}, TO_RENO, cash={0: 3_000_000, 1: 100_000})
    assert found.reason == "unpayable"


def test_stakes_the_least_against_an_owner_out_of_reach():
    found = advice({0: RED, 1: "Reno"}, TO_RENO, cash={1: 20_000_000}, lap=0)
    says(found, r"bet \S+ \S+ 50000", "least_stake")


def test_challenges_the_runner_where_no_joker_guards():
    jokers = {1: (Joker.DICE, Joker.ROULETTE)}
    found = advice({0: "London", 1: YELLOW}, TO_CHALLENGE, jokers=jokers, **RUNNER)
    says(found, "challenge Sun City", "breaks_lap")


@pytest.mark.parametrize(
    ("jokers", "chance"), [({}, 0.5), ({0: (Joker.DICE,)}, 0.75), ({1: (Joker.DICE,)}, 0.25)]
)
def test_counts_both_sides_jokers(jokers, chance):
    found = advice({0: "Macau, San Remo", 1: "Bahamas"}, f"{TO_CHALLENGE}; challenge Bahamas", jokers=jokers)
    assert found.facts["chance"] == pytest.approx(chance)


def test_challenges_for_its_set():
    found = advice({0: "Macau, San Remo", 1: "Bahamas, London"}, TO_CHALLENGE)
    says(found, "challenge Bahamas", "completes_set")


def test_does_not_risk_its_lap_in_a_challenge():
    says(advice({0: RED, 1: "London"}, TO_CHALLENGE, lap=0), "pass", "too_risky")


def test_takes_the_casino_that_completes_its_set():
    moves = f"{TO_CHALLENGE}; challenge Reno; bet 1:1 even; die 1"
    says(advice({0: "London, Deauville", 1: "Reno, Sun City"}, moves), "take Deauville", "completes_set")


def test_announces_a_set():
    says(advice({0: RED}, ""), "announce", "announce")


def test_buys_a_joker_with_money_to_spare():
    says(advice({0: "Macau, San Remo"}, TO_JOKER, cash={0: 3_000_000}), "buy", "joker_worth")


def test_keeps_a_joker_over_a_small_loss():
    found = advice({0: RED, 1: "Reno"}, f"{TO_RENO}; bet 1:1 even 50000; die 1", jokers={0: (Joker.ALL,)})
    says(found, "accept", "save_joker")


def test_defends_its_set_with_the_narrowest_joker():
    moves = f"{TO_CHALLENGE}; challenge Reno; bet 1:1 even; die 2"
    found = advice({0: "London", 1: YELLOW}, moves, jokers={1: (Joker.ALL, Joker.DICE)}, **RUNNER)
    says(found, "joker dice", "replay")


def test_gives_the_trap_a_blank():
    says(advice({}, "roll; dice 4 4", jokers={0: (Joker.DICE, Joker.BLANK)}), "discard blank", "spare")


def test_climbs_the_grand_slam_with_a_joker_and_collects_when_poor_without():
    last_rung = "roll; dice 6 6; bet 1:1 even; die 2; bet 1:1 red; card 2H"
    says(advice({}, last_rung, cash={0: 0}), "collect", "sure_money")
    says(advice({}, "roll; dice 6 6", jokers={0: (Joker.DICE,)}), "bet 1:1 .*", "prize")


def test_moves_freely_to_the_casino_it_lacks():
    says(advice({0: "Bahamas, San Remo"}, TO_RENO, fields={0: 33}), "go 13", "completes_set")


def test_moves_freely_to_attack_the_runner():
    found = advice({0: "London", 1: YELLOW}, TO_RENO, lap=1, fields={0: 33, 1: 28}, cash={1: 100_000})
    assert found.reason in ("unpayable", "breaks_lap")


def test_auctions_the_casino_outside_its_set():
    found = advice({1: f"{YELLOW}, London"}, f"{TO_RENO}; bet 1:1 even 100000; die 2", cash={1: 0})
    says(found, "auction London", "spare")


def test_bids_just_enough_for_its_set():
    moves = f"{TO_RENO}; bet 1:1 even 100000; die 2; auction Reno"
    found = advice({1: "Reno", 2: "Sun City, Deauville"}, moves, cash={0: 200_000, 1: 0, 3: 0})
    says(found, "bid 200000", "completes_set")


def test_outbids_a_rival_who_would_get_a_set_but_not_for_a_useless_casino():
    moves = f"{TO_RENO}; bet 1:1 even 100000; die 2; auction Reno; bid 400000"
    assert str(advice({1: "Reno", 2: "Sun City, Deauville"}, moves, cash={1: 0, 3: 4_000_000}).move) != "pass"
    says(advice({1: "Reno"}, moves.replace("400000", "1400000"), cash={1: 0}), "pass", "keep_cash")


def test_a_hint_names_the_move_the_rival_and_the_figures():
    state = position({0: "London", 1: YELLOW}, TO_CHALLENGE, jokers={1: (Joker.DICE_ROULETTE,)}, **RUNNER)
    move, why = hint(
        Translator(names=("Ann", "Ben", "Cas", "Dot")).on(BOARD), advise(state, BOARD.game), state
    )
    assert move == "Challenge for Sun City."
    assert why.startswith("Without Sun City, Ben’s lap is over. Counting jokers, the bet’s chance is 50.0%.")


def anchor_advice(tmp_path, remix, cash, banked=0):
    (tmp_path / "board.yaml").write_text(f"extends: anchor_and_sun\n{remix}")
    board = load_board(tmp_path / "board.yaml")
    state = board.start(2, AnchorSetup(cash=dict(enumerate(cash))))
    state.banked[1] = banked
    return advise(state, board.game)


def test_anchor_stakes_the_least_unless_a_square_gains(tmp_path):
    says(anchor_advice(tmp_path, "", (1000, 1000)), "stake clubs 10", "bank_edge")
    generous = "squares: {sun: {net: [-1, 2, 3, 4]}}"
    says(anchor_advice(tmp_path, generous, (1000, 1000)), r"stake sun \d{3}", "own_edge")


def test_anchor_takes_risks_in_the_last_round_only_when_behind(tmp_path):
    last = "rules: {circuits: 1}"
    says(anchor_advice(tmp_path, last, (800, 1200), banked=1), r"stake \w+ 10", "last_rounds")
    says(anchor_advice(tmp_path, last, (1200, 800), banked=1), r"stake (anchor|sun) [234]\d0", "last_rounds")
