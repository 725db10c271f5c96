"""Anker en Zon, played with the mouse."""

import random

import pytest

from game.api import PlaceStakes, Word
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
    driver.click(("house.circuits", "right"))
    driver.click("start")
    play_to_the_end(driver, random.Random(1))
    assert driver.finished
    assert driver.table.match.state.banked == [1, 1]


def test_chips_are_laid_taken_back_and_repeated():
    driver = Driver(record("AB", ["stake sun 20 hearts 30", "throw", "faces hearts sun clubs"] * 2))
    driver.click("repeat")
    driver.click(("take", "sun"))
    driver.click(("chip", 2))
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


@pytest.mark.parametrize("players", [2, 6, 40])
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
    while not driver.shows("Payout"):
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
