"""Names, tokens and house rules."""

import random
from itertools import product

from game.api import Match, Record, Seat, bot, load_board, load_record, record_text
from game.play.house_rules import HouseRules
from game.storage.settings import load_settings
from tests.records import record_from
from tests.ui.driver import Driver


def set_up(**settings):
    driver = Driver(**settings)
    driver.click(("play", "casino_royal"))
    return driver


def test_empty_and_repeated_names_are_made_distinct():
    driver = set_up()
    driver.fill(("name", 0), "Ann")
    driver.fill(("name", 2), " ann ")
    driver.click("start")
    assert driver.table.match.record.names == ["Ann", "Player 2", "ann 2"]


def test_the_last_table_is_remembered_with_its_tokens_and_levels():
    driver = set_up()
    driver.fill(("name", 0), "No")
    for key in ("add", ("token", 0), ("level", 3), "start"):
        driver.click(key)
    seats = driver.table.match.record.seats
    assert seats[0] == Seat("No", None, 4)
    later = set_up(seats=load_settings().seats)
    later.click("start")
    assert later.table.match.record.seats == seats


def test_looking_at_a_smaller_board_loses_no_name():
    driver = set_up()
    driver.fill(("name", 2), "Cleo")
    driver.click(("board", "right"))
    assert len(driver.scene.roster.seats) == 2
    driver.click(("board", "left"))
    assert driver.scene.roster.seats[2].name == "Cleo"


def test_the_save_holds_the_house_rules():
    driver = set_up()
    for rule in ("starting_cash", "maximum_stake", "jokers_for", "set_size"):
        driver.click((f"house.{rule}", "right"))
    driver.click("start")
    rules = load_record(driver.table.controller.session.save.path).board.rules
    assert (rules.starting_cash, rules.maximum_stake) == (2_250_000, 100_000)
    assert (rules.jokers_for, rules.set_size) == ("bettor", 4)


def test_house_rules_combine_freely():
    classic, decide, rng = load_board("classic"), bot("steady", "casino_royal"), random.Random(0)
    house = HouseRules(classic)
    for values in product(*((rule.values[0], rule.values[-1]) for rule in house.offered)):
        house.changed = {rule.name: value for rule, value in zip(house.offered, values, strict=True)}
        match = Match(Record(house.applied(), tuple(map(Seat, "ABC")), 1))
        while (question := match.state.question) and len(match.history) < 300:
            match.play(match.due() if question.by_chance else decide(match.state, rng))
        assert record_from(record_text(match.record)).board.rules == house.applied().rules
