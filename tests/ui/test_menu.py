"""The ways out of the menu, and the game that waits on its ticket."""

import os

from game.api import Word
from tests.records import record_of
from tests.saving import saved
from tests.ui.driver import Driver


def on_the_lap():
    ben = {"field": 22, "casinos": ["Reno", "Sun City", "Deauville"]}
    setup = {"turn": "Ada", "lap": "Ben", "players": {"Ben": ben}}
    return record_of(board="classic", players=["Ada", "Ben", "Cleo"], seed=1, setup=setup)


def main_key(driver):
    (key,) = (control.key for control in driver.frame.controls if control.main)
    return key


def test_without_a_game_the_ticket_offers_to_teach_one():
    driver = Driver()
    assert main_key(driver) == ("learn", "casino_royal")
    assert not driver.frame.find("continue")


def test_the_ticket_tells_of_the_waiting_game_and_both_guides_stay_in_reach():
    saved(on_the_lap())
    driver = Driver()
    assert main_key(driver) == "continue"
    assert {"Ada’s throw", "Ben is 14 fields from winning"} <= set(driver.texts)
    driver.click("guides")
    assert {("learn", "casino_royal"), ("learn", "anchor_and_sun")} <= set(driver.usable)


def test_a_damaged_save_does_not_capture_continue():
    sound, damaged = saved(on_the_lap()), saved(on_the_lap())
    damaged.write_bytes(b"\0")
    os.utime(sound, (1e9, 1e9))
    driver = Driver()
    driver.click("continue")
    assert driver.table.controller.session.save.path == sound


def test_the_third_click_is_a_throw():
    driver = Driver()
    driver.click(("play", "casino_royal"))
    driver.click("start")
    assert Word.ROLL in driver.settle().choices


def test_each_dice_game_is_one_click_from_the_menu():
    driver = Driver()
    for poster, name in (("crown_and_anchor", "Crown and Anchor"), ("anchor_and_sun", "Anker en Zon")):
        driver.click(("play", poster))
        driver.click("start")
        assert driver.table.match.record.board.name == {"": name}
        driver.app.home()
        driver.wait(0)


def test_the_workshop_has_the_boards_of_both_games():
    driver = Driver()
    for key in ("workshop", ("board", "duel.yaml", False), ("board", "crown_and_anchor.yaml", False), "use"):
        driver.click(key)
    assert driver.shows("SetupScene")
    assert driver.scene.board.name == {"": "Crown and Anchor"}
