"""The Friendly game on every board, and rules 56 to 59 in board files."""

import random

import pytest

from game.api import Record, Refused, Seat, load_board, record_text
from game.editing.document import BoardDocument
from game.editing.money import start_with
from game.editing.part import BoardPart
from game.formats.boards import board_data, shipped_boards
from game.formats.bundles.packing import pack
from game.play.duration import Duration, new_game, rematch
from game.play.friendly import friendly
from game.play.house_rules import HouseRules
from tests.reading import as_package, warnings_of
from tests.records import record_from


@pytest.fixture
def remix(tmp_path):
    def written(rules, more=""):
        path = tmp_path / "remix.yaml"
        path.write_text(f"extends: classic\nname: Remix\nrules: {{{rules}}}\n{more}")
        return path

    return written


def sums(board):
    rules = friendly(board).rules
    return rules.allowance, rules.cash_challenge, rules.maximum_stake


def read_back(board):
    seats = tuple(map(Seat, "ABCDEF"[: board.rules.min_players]))
    return record_from(record_text(Record(board, seats, 1))).board


def test_the_classic_game_gets_its_sums_and_trading_but_no_deal():
    board = load_board("classic")
    assert sums(board) == (200_000, 200_000, 300_000)
    assert friendly(board).rules.trading and not friendly(board).rules.dealt


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("home_town", (200, 200, 300)),
        ("lunch_break", (100_000, 100_000, 100_000)),
        ("duel", (110_000, 110_000, 300_000)),
    ],
)
def test_the_sums_go_by_a_boards_money(name, expected):
    assert sums(load_board(name)) == expected


def test_a_boards_own_values_hold(remix):
    board = load_board(
        remix("allowance: 50000, cash_challenge: 400000, maximum_stake: 900000, trading: true")
    )
    assert friendly(board) is board


def test_the_allowance_buys_a_casino_and_the_limit_leaves_a_choice(remix):
    assert sums(load_board(remix("casino_price: 400000, minimum_stake: 250000"))) == (
        400_000,
        400_000,
        500_000,
    )


def test_only_the_leaflets_cloth_has_friendly_payouts():
    squares = friendly(load_board("anchor_and_sun")).squares.values()
    assert [one.net for one in squares] == [(-1, 1, 2, 3)] * 4 + [(-2, 2, 3, 4)] * 2
    for board in map(load_board, ("crown_and_anchor", "bau_cua", "chuck_a_luck")):
        assert friendly(board) is board


@pytest.mark.parametrize("name", shipped_boards())
def test_any_mix_of_friendly_house_rules_and_length_is_saved_and_read_back(name):
    house, rng = HouseRules(load_board(name), wants_friendly=True), random.Random(name)
    house.changed = {rule.name: rng.choice(rule.values) for rule in house.offered}
    board = Duration("quick").applied(house.applied(), house.board.rules.min_players)
    assert board_data(read_back(board)) == board_data(board)


def test_play_again_is_as_friendly():
    board = friendly(load_board("anchor_and_sun"))
    saved = record_from(record_text(new_game(board, tuple(map(Seat, "AB")), 30)))
    assert rematch(saved, frozenset()).board.squares == board.squares


def test_no_starting_cash_is_offered_that_cannot_pay_for_the_deal(remix):
    house = HouseRules(load_board(remix("dealt: 2, casino_price: 600000")))
    house.changed["starting_cash"] = min(house.offered[0].values)
    assert read_back(house.applied()).rules.starting_cash == 1_500_000


def test_a_quick_game_deals_fairly_and_no_more_than_the_house_can_pay(remix):
    house = HouseRules(load_board(remix("casino_price: 600000")))
    house.changed["starting_cash"] = 750_000
    rules = read_back(Duration("quick").applied(house.applied(), 3)).rules
    assert (rules.dealt, rules.fair_deal) == (1, True)


def test_a_house_rule_that_was_put_back_does_not_overrule_friendly():
    house = HouseRules(load_board("classic"))
    for step in (1, -1):
        house.cycle(house.offered[1], step)
    house.wants_friendly = True
    assert house.applied().rules.maximum_stake == 300_000


@pytest.mark.parametrize(
    ("rules", "more", "causes"),
    [
        ("allowance: 200k, cash_challenge: 200k, dealt: 1, fair_deal: yes, trading: yes", "", []),
        ("allowance: 2M", "", ["allowance_too_large"]),
        ("cash_challenge: 2M", "", ["challenge_out_of_reach"]),
        ("cash_challenge: 200k", "field_types: {challenge: {does: []}}", ["no_challenge"]),
        ("fair_deal: true", "", ["nothing_dealt"]),
    ],
)
def test_a_rule_that_cannot_do_its_work_is_warned_of(remix, rules, more, causes):
    assert [one.cause for one in warnings_of(remix(rules, more))] == causes


@pytest.mark.parametrize(
    "rule", ["allowance: 0", "allowance: 70000", "cash_challenge: true", "trading: 200000"]
)
def test_a_faulty_rule_is_refused_at_its_line(remix, rule):
    with pytest.raises(Refused) as refusal:
        load_board(remix(rule))
    assert [one.place.line for one in refusal.value.problems] == [3]


def test_the_editor_scales_the_new_sums_with_the_rest(remix):
    path = remix("allowance: 200000, cash_challenge: 300000")
    start_with(BoardPart(BoardDocument(path)), 1500)
    rules = load_board(path).rules
    assert (rules.allowance, rules.cash_challenge) == (200, 300)


def test_a_package_carries_the_rules(remix, tmp_path):
    path = remix("allowance: 100000, cash_challenge: 50000, dealt: 1, fair_deal: true, trading: true")
    assert as_package(pack(path), package := tmp_path / "remix.zip")
    assert load_board(package).rules == load_board(path).rules
