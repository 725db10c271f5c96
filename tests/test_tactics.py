"""Sharp's and master's tactics, each on a scripted position. Seat 0 is to move."""

import re

import pytest

from game.api import load_board, win_chances
from game.bots import advise
from game.bots.royal import sharp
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


@pytest.fixture(params=[sharp.advise, advise], ids=["sharp", "master"])
def advice(request):
    return lambda owned, moves, **setup: request.param(position(owned, moves, **setup))


def says(found, move, reason):
    assert re.fullmatch(move, str(found.move)) and re.fullmatch(reason, found.reason), found


def test_stakes_more_than_the_runner_can_pay(advice):
    found = advice({1: YELLOW}, TO_RENO, cash={1: 300_000}, **RUNNER)
    assert found.reason in ("unpayable", "ruins_lap") and found.move.odds * found.move.stake > 300_000


def test_stakes_more_than_the_owner_of_its_missing_casino_can_pay(advice):
    found = advice({0: "Sun City, Deauville", 1: "Reno"}, TO_RENO, cash={0: 3_000_000, 1: 100_000})
    assert found.reason == "unpayable"


def test_sharp_stakes_the_least_against_an_owner_out_of_reach():
    found = sharp.advise(position({0: RED, 1: "Reno"}, TO_RENO, cash={1: 20_000_000}, lap=0))
    says(found, r"bet \S+ \S+ 50000", "least_stake")


def test_challenges_the_runner_where_no_joker_guards(advice):
    jokers = {1: (Joker.DICE, Joker.ROULETTE)}
    found = advice({0: "London", 1: YELLOW}, TO_CHALLENGE, jokers=jokers, **RUNNER)
    says(found, "challenge Sun City", "breaks_lap")


@pytest.mark.parametrize(
    ("jokers", "chance"), [({}, 0.5), ({0: (Joker.DICE,)}, 0.75), ({1: (Joker.DICE,)}, 0.25)]
)
def test_counts_both_sides_jokers(advice, jokers, chance):
    found = advice({0: "Macau, San Remo", 1: "Bahamas"}, f"{TO_CHALLENGE}; challenge Bahamas", jokers=jokers)
    assert found.facts["chance"] == pytest.approx(chance)


def test_challenges_for_its_set(advice):
    found = advice({0: "Macau, San Remo", 1: "Bahamas, London"}, TO_CHALLENGE)
    says(found, "challenge Bahamas", "completes_set")


def test_does_not_risk_its_lap_in_a_challenge(advice):
    says(advice({0: RED, 1: "London"}, TO_CHALLENGE, lap=0), "pass", "too_risky")


def test_takes_the_casino_that_completes_its_set(advice):
    moves = f"{TO_CHALLENGE}; challenge Reno; bet 1:1 even; die 1"
    says(advice({0: "London, Deauville", 1: "Reno, Sun City"}, moves), "take Deauville", "completes_set")


def test_announces_a_set(advice):
    says(advice({0: RED}, ""), "announce", "announce")


def test_buys_a_joker_with_money_to_spare(advice):
    says(advice({0: "Macau, San Remo"}, TO_JOKER, cash={0: 3_000_000}), "buy", "joker_worth")


def test_keeps_a_joker_over_a_small_loss(advice):
    found = advice({0: RED, 1: "Reno"}, f"{TO_RENO}; bet 1:1 even 50000; die 1", jokers={0: (Joker.ALL,)})
    says(found, "accept", "save_joker")


def test_defends_its_set_with_the_narrowest_joker(advice):
    moves = f"{TO_CHALLENGE}; challenge Reno; bet 1:1 even; die 2"
    found = advice({0: "London", 1: YELLOW}, moves, jokers={1: (Joker.ALL, Joker.DICE)}, **RUNNER)
    says(found, "joker dice", "replay")


def test_gives_the_trap_a_blank(advice):
    says(advice({}, "roll; dice 4 4", jokers={0: (Joker.DICE, Joker.BLANK)}), "discard blank", "spare")


def test_climbs_the_grand_slam_with_a_joker_and_collects_when_poor_without(advice):
    last_rung = "roll; dice 6 6; bet 1:1 even; die 2; bet 1:1 red; card 2H"
    says(advice({}, last_rung, cash={0: 0}), "collect", "sure_money")
    says(advice({}, "roll; dice 6 6", jokers={0: (Joker.DICE,)}), "bet 1:1 .*", "prize")


def test_moves_freely_to_the_casino_it_lacks(advice):
    says(advice({0: "Bahamas, San Remo"}, TO_RENO, fields={0: 33}), "go 13", "completes_set")


def test_moves_freely_to_attack_the_runner(advice):
    found = advice({0: "London", 1: YELLOW}, TO_RENO, lap=1, fields={0: 33, 1: 28}, cash={1: 100_000})
    assert found.reason in ("unpayable", "breaks_lap")


def test_auctions_the_casino_outside_its_set(advice):
    found = advice({1: f"{YELLOW}, London"}, f"{TO_RENO}; bet 1:1 even 100000; die 2", cash={1: 0})
    says(found, "auction London", "spare|keeps_set")


def test_bids_just_enough_for_its_set(advice):
    moves = f"{TO_RENO}; bet 1:1 even 100000; die 2; auction Reno"
    found = advice({1: "Reno", 2: "Sun City, Deauville"}, moves, cash={0: 200_000, 1: 0, 3: 0})
    says(found, "bid 200000", "completes_set")


def test_outbids_a_rival_who_would_get_a_set_but_not_for_a_useless_casino(advice):
    moves = f"{TO_RENO}; bet 1:1 even 100000; die 2; auction Reno; bid 400000"
    assert str(advice({1: "Reno", 2: "Sun City, Deauville"}, moves, cash={1: 0, 3: 4_000_000}).move) != "pass"
    says(advice({1: "Reno"}, moves.replace("400000", "1400000"), cash={1: 0}), "pass", "keep_cash")


def test_a_hint_names_the_move_the_rival_and_the_figures():
    state = position({0: "London", 1: YELLOW}, TO_CHALLENGE, jokers={1: (Joker.DICE_ROULETTE,)}, **RUNNER)
    move, why = hint(Translator(names=("Ann", "Ben", "Cas", "Dot")).on(BOARD), advise(state), state)
    assert move == "Challenge for Sun City."
    assert why.startswith("Without Sun City, Ben’s lap is over. Counting jokers, the bet’s chance is 50.0%.")


def anchor_advice(tmp_path, remix, cash, banked=0):
    (tmp_path / "board.yaml").write_text(f"extends: anchor_and_sun\n{remix}")
    board = load_board(tmp_path / "board.yaml")
    state = board.start(2, AnchorSetup(cash=dict(enumerate(cash))))
    state.banked[1] = banked
    return advise(state)


def test_anchor_stakes_the_least_unless_a_square_gains(tmp_path):
    says(anchor_advice(tmp_path, "", (1000, 1000)), "stake clubs 10", "bank_edge")
    generous = "squares: {sun: {net: [-1, 2, 3, 4]}}"
    says(anchor_advice(tmp_path, generous, (1000, 1000)), r"stake sun \d{3}", "own_edge")


def test_anchor_takes_risks_in_the_last_round_only_when_behind(tmp_path):
    last = "rules: {circuits: 1}"
    says(anchor_advice(tmp_path, last, (800, 1200), banked=1), r"stake \w+ 10", "last_rounds")
    says(anchor_advice(tmp_path, last, (1200, 800), banked=1), r"stake (anchor|sun) [234]\d0", "last_rounds")


def test_a_runner_auctions_the_spare_before_the_set(advice):
    owned = {0: "San Juan, Venice, Cannes", 1: "Bahamas, Reno, Atlantic City, Monte Carlo"}
    owned[3] = "Las Vegas, Sun City, London, Baden-Baden, Deauville"
    cash, fields = {0: 1_000_000, 1: 450_000, 2: 1_250_000}, {1: 8, 2: 4, 3: 1}
    found = advice(owned, f"{TO_RENO}; bet 1:1 even 1000000; die 4", cash=cash, fields=fields, lap=1)
    says(found, "auction Monte Carlo", "spare|keeps_lap")


def test_a_hint_for_a_bet_compares_another_plan():
    state = position({1: YELLOW}, TO_RENO, cash={1: 400_000}, **RUNNER)
    found = advise(state)
    other = found.facts["other"]
    assert found.reason == "ruins_lap" and found.facts["estimate"] > found.facts["alternative"] + 0.02
    assert other.odds * other.stake < found.facts["debt"]


def test_the_chances_add_up_and_follow_the_lap():
    near, far = (win_chances(position({0: "London", 1: YELLOW}, "", lap=1, fields={1: at})) for at in (33, 3))
    assert sum(near) == pytest.approx(1) and near[1] > far[1] + 0.15
    unguarded = position({0: "London", 1: YELLOW}, "", **RUNNER)
    guarded = position({0: "London", 1: YELLOW}, "", jokers={1: (Joker.ALL,)}, **RUNNER)
    assert win_chances(guarded)[1] > win_chances(unguarded)[1]


def test_the_chances_before_a_throw_are_the_average_of_those_after_it():
    state = position({1: YELLOW}, f"{TO_RENO}; bet 2:1 2+5 500000", cash={1: 400_000}, **RUNNER)
    after = [
        win_chances(
            position({1: YELLOW}, f"{TO_RENO}; bet 2:1 2+5 500000; die {face}", cash={1: 400_000}, **RUNNER)
        )[1]
        for face in range(1, 7)
    ]
    assert win_chances(state)[1] == pytest.approx(sum(after) / 6) and min(after) < max(after) - 0.2
