"""Anker en Zon, played with the mouse."""

import random

import pygame
import pytest

from game.api import Join, PlaceStakes, Word, load_record
from game.ui.art.seats import face
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.legibility import audit

SIZE = (1280, 720)
SQUARES = ["clubs", "diamonds", "hearts", "spades", "anchor", "sun"]


def record(players="ABC", moves=(), board="anchor_and_sun", **keys):
    data = {"board": board, "players": list(players), "seed": 1, "moves": list(moves), **keys}
    return record_of(**data)


def play_to_the_end(driver, rng):
    while question := driver.settle():
        state = driver.table.match.state
        assert (driver.table.shown.cash, driver.table.shown.stakes) == (state.cash, state.stakes)
        assert driver.says(driver.table.words.name(question.seat))
        if isinstance(question, PlaceStakes):
            driver.click(max(key for key in driver.usable if key[0] == "chip"))
            driver.click(("square", rng.choice(SQUARES[:4])))
            driver.click("confirm")
        else:
            driver.click(Word.THROW)


def test_a_whole_game_from_the_menu_to_the_last_one_left():
    driver = Driver()
    driver.click(("play", "anchor_and_sun"))
    driver.click("add")
    driver.click(("length", "full"))
    driver.click("start")
    driver.table.match.seed = 5
    play_to_the_end(driver, random.Random(1))
    assert driver.finished
    assert sorted(driver.table.match.state.cash) == [0, 0, 3000]
    driver.click("again")
    assert driver.table.match.state.cash == [1000] * 3


def test_set_up_offers_a_length_in_circuits():
    driver = Driver()
    driver.click(("play", "anchor_and_sun"))
    for key in (("circuits", "minus"), ("circuits", "minus")):
        driver.click(key)
    driver.click("start")
    play_to_the_end(driver, random.Random(1))
    assert driver.finished
    assert driver.table.match.state.banked == [1, 1]


def test_chips_are_laid_and_taken_back():
    driver = Driver(record("AB"))
    for key in [("square", "sun"), ("square", "sun"), ("square", "hearts"), ("take", "sun"), ("chip", 2)]:
        driver.click(key)
    driver.click(("square", "clubs"))
    driver.click(("take", "hearts"))
    driver.click("confirm")
    assert str(driver.moves[-1]) == "stake sun 10 clubs 50"


def test_a_stake_that_cannot_be_covered_says_why_and_is_not_laid():
    driver = Driver(record())
    driver.click(("chip", 5))
    driver.click(("square", "sun"))
    driver.click(("square", "sun"))
    assert driver.says("you could lose ƒ\u00a02,000, and you have ƒ\u00a01,000")
    driver.click("confirm")
    assert str(driver.moves[-1]) == "stake sun 500"


def test_stopping_early_says_who_has_not_banked_as_often():
    driver = Driver(record(moves=["stake sun 10", "stake sun 10", "throw", "faces sun clubs clubs"]))
    driver.click("count")
    assert driver.says("B and C have not yet banked as often")
    assert audit(driver, SIZE) == []
    driver.click(Word.STOP)
    driver.settle()
    assert driver.table.match.state.winners == (1, 2)


@pytest.mark.parametrize("players", [2, 6, 12, 40])
def test_a_crowded_cloth_can_be_read(players):
    names = [f"{'W' * 14}{number:02}" for number in range(players)]
    everything = "stake " + " ".join(f"{square} 12345670" for square in SQUARES)
    board = {"extends": "anchor_and_sun", "rules": {"starting_cash": 987654320, "circuits": 10}}
    driver = Driver(record(names, [everything] * (players - 2), board), speed="fast")
    for square in SQUARES:
        driver.click(("square", square))
    assert audit(driver, SIZE) == []
    driver.click("confirm")
    driver.settle()
    assert audit(driver) == []
    driver.click(Word.THROW)
    while not driver.shows("ChipFlight"):
        driver.wait(0.1)
    assert audit(driver) == []


def test_set_up_stays_usable_with_forty():
    driver = Driver(size=SIZE)
    driver.click(("play", "anchor_and_sun"))
    for key in ["add five"] * 7 + ["add"] * 3:
        driver.click(key)
    assert audit(driver) == []
    driver.fill(("name", 39), "Last")
    driver.click("start")
    seats = driver.table.match.record.seats
    assert (len(seats), seats[-1].name, len({seat.token for seat in seats})) == (40, "Last", 40)


EIGHT = "ABCDEFGH"


def stakes_made(driver):
    return [str(move) for move in driver.moves if str(move).startswith("stake")]


def test_a_new_stake_takes_two_clicks_and_a_repeat_one():
    driver = Driver(record(EIGHT))
    for square in [*SQUARES, "sun"]:
        driver.click(("square", square))
        driver.click("confirm")
    driver.click(Word.THROW)
    driver.settle()
    for _ in range(6):
        driver.click("repeat")
    first = [f"stake {square} 10" for square in [*SQUARES, "sun"]]
    assert stakes_made(driver) == first + first[1:]


def test_people_stake_in_any_order_and_the_record_keeps_the_rule():
    driver = Driver(record("ABCD"))
    for seat, square in [(3, "sun"), (2, "hearts"), (1, "clubs")]:
        driver.click(("player", seat))
        assert driver.says(f"{'ABCD'[seat]}, lay your stakes")
        driver.click(("square", square))
    assert driver.moves == []
    driver.click("confirm")
    driver.settle()
    assert stakes_made(driver) == ["stake clubs 10", "stake hearts 10", "stake sun 10"]
    assert Word.THROW in driver.usable


def test_a_stake_out_of_turn_can_be_changed_until_it_is_due():
    driver = Driver(record("ABC"))
    for key in [("player", 2), ("square", "sun"), "confirm", ("player", 2), ("square", "sun"), "confirm"]:
        driver.click(key)
    driver.click(("square", "clubs"))
    driver.click("confirm")
    driver.settle()
    assert stakes_made(driver) == ["stake clubs 10", "stake sun 20"]


def test_nobody_stakes_for_the_computer():
    driver = Driver(record(["A", "B", {"name": "C", "bot": "steady"}, "D"]))
    assert [key for key in driver.usable if key[0] == "player"] == [("player", 3)]


def test_a_short_bank_is_warned_of_and_the_figures_show_what_is_really_paid(monkeypatch):
    stakes = [f"stake sun {amount}" for amount in (300, 300, 300, 200, 200, 200)]
    driver = Driver(record(EIGHT, stakes, setup={"players": {"A": {"cash": 800}}}), speed="fast")
    assert driver.says("The bank has ƒ\u00a0800. In 42.1% of throws it cannot pay in full.")
    for key in [("chip", 4), ("square", "sun"), "confirm"]:
        driver.click(key)
    monkeypatch.setattr(
        driver.table.match, "due", lambda: driver.table.match.state.read("faces sun clubs clubs")
    )
    driver.click(Word.THROW)
    while not driver.shows("ChipFlight"):
        driver.wait(0.1)
    assert driver.says("The bank is broken")
    figures = [one.text for one in driver.frame.texts_drawn if one.size > 50 and one.text[-1].isdigit()]
    assert figures == ["−800", "+300", "+300", "+200", "0", "0", "0", "0"]


@pytest.mark.parametrize("players", [2, 8, 12])
def test_up_to_twelve_are_in_view_each_with_a_guest_of_their_own(players):
    driver = Driver(record([f"P{number}" for number in range(players)]))
    assert all(driver.frame.find(("player", seat)) for seat in range(players))
    assert len({driver.table.guest(seat) for seat in range(players)}) == players


def test_a_larger_table_turns_its_strip_page_by_page():
    driver, seen = Driver(record([f"P{number}" for number in range(30)])), set()
    for _ in range(3):
        seen |= {control.key[1] for control in driver.frame.controls if control.key[0] == "player"}
        driver.click("more players")
    assert seen == set(range(30))


def test_the_chips_suit_the_board_and_any_amount_can_be_typed():
    rules = {"starting_cash": 100000, "chip": 1, "minimum_stake": 5000}
    driver = Driver(record(board={"extends": "anchor_and_sun", "rules": rules}))
    driver.click(("square", "hearts"))
    driver.click("confirm")
    driver.fill("amount", "nonsense")
    assert driver.says("100,000")
    driver.fill("amount", "7,531")
    driver.click(("square", "sun"))
    driver.click("confirm")
    assert stakes_made(driver) == ["stake hearts 5000", "stake sun 7531"]


def test_squares_that_all_pay_differently_can_be_read():
    squares = {name: {"net": [-1, index, 12, 180]} for index, name in enumerate(SQUARES)}
    driver = Driver(record(board={"extends": "anchor_and_sun", "squares": squares}))
    assert audit(driver, SIZE) == []
    assert driver.texts.count("+180") == 6 and "5" in driver.texts


def test_a_stake_out_of_turn_outlasts_a_kill_and_a_latecomer():
    driver = Driver(record(["A", "B", "C", {"name": "D", "late": True}]))
    for key in [("player", 2), ("square", "sun"), "confirm"]:
        driver.click(key)
    driver = Driver(load_record(driver.table.controller.session.save.path))
    driver.table.controller.request(Join(3))
    driver.wait(0.1)
    driver.settle()
    for key in [("square", "clubs"), "confirm"]:
        driver.click(key)
    driver.settle()
    assert stakes_made(driver) == ["stake clubs 10", "stake sun 10"]
    assert driver.table.match.record.evening.held == {}


def test_a_typed_amount_that_is_refused_lays_nothing_else():
    driver = Driver(record("ABC"))
    driver.fill("amount", "135")
    driver.click(("square", "sun"))
    assert driver.says("“135” cannot be laid") and "confirm" not in driver.usable


def test_no_chip_is_over_the_limit_and_pips_lie_in_reading_order():
    driver = Driver(record(board="chuck_a_luck"))
    assert max(driver.table.draft.chips) == driver.table.shown.board.rules.maximum_stake
    squares = [one for one in driver.frame.controls if one.key[0] == "square"]
    by_place = sorted(squares, key=lambda one: (round(one.box.y), one.box.x))
    assert [one.key[1] for one in by_place] == list(driver.table.shown.board.squares)


ROUND = ["stake sun 10", "stake hearts 20", "stake clubs 30", "throw", "faces sun clubs clubs"]


@pytest.mark.parametrize("gap", [0.05, 0.3, 0.8])
def test_a_double_click_on_same_as_last_time_stakes_for_one(gap):
    driver = Driver(record("ABCD", ROUND), speed="normal")
    spot = driver.pixel("repeat")
    driver.click_at(spot)
    for _ in range(round(gap / 0.05)):
        driver.wait(0.05)
    driver.click_at(spot, after=0)
    driver.settle()
    assert stakes_made(driver)[3:] == ["stake hearts 20"]


def test_places_are_fixed_while_the_bank_goes_round():
    first, second = (Driver(record("ABCD", moves)).frame for moves in ([], ROUND))
    assert all(first.find(("player", seat)).box == second.find(("player", seat)).box for seat in range(4))


def test_whoever_acts_is_larger_than_the_banker():
    driver = Driver(record("ABCD"))
    zooms = {actor.seat: actor.stance.zoom for actor in driver.table.animator.shot.cast()}
    assert zooms[driver.question.seat] > 1.5 * zooms[driver.table.shown.banker]


@pytest.mark.parametrize(("rules", "rounds"), [({"rounds": 2}, 2), ({"circuits": 1}, 4)])
def test_only_the_last_round_is_marked(rules, rounds):
    board = {"extends": "anchor_and_sun", "rules": rules}
    assert not Driver(record("ABCD", ROUND * (rounds - 2), board)).says("Last round")
    assert Driver(record("ABCD", ROUND * (rounds - 1), board)).says("Last round")


def test_the_seventh_seat_has_another_disc_than_the_first():
    assert pygame.image.tobytes(face(0, 0, 60), "RGBA") != pygame.image.tobytes(face(6, 0, 60), "RGBA")


@pytest.mark.parametrize("board", ["bau_cua", "chuck_a_luck"])
def test_games_from_elsewhere_have_a_view_of_their_own(board):
    assert record(board=board).board.look.backdrop in ("lanterns", "carnival")


@pytest.mark.parametrize("size", [(1024, 768), (1280, 540), (720, 1280)])
def test_the_table_can_be_read_in_any_window(size):
    assert audit(Driver(record("ABCD", ROUND[:2]), larger_text=True, language="de"), size) == []


def test_sun_city_is_not_on_the_quay():
    def sky(picture):
        stop = {
            "tour": "grand_tour",
            "stop": "sun_city",
            "city": "City",
            "picture": picture,
            "colour": "#e9b92f",
        }
        stop |= {"host": "ben", "goals": ["win", "ruin_rival", {"end_with_cash": {"amount": 2500}}]}
        stop |= {"won": "Yes.", "lost": "No.", "attempt": "one"}
        frame = Driver(record(["A", {"name": "B", "bot": "steady"}], tour=stop)).frame
        return pygame.image.tobytes(frame.surface.subsurface(90, 35, 80, 30), "RGB")

    assert sky("sun_city") != sky("london") == sky("venice")
