"""The ways out of the menu, and the game that waits at its counter."""

import os

import pygame
import pytest

from game.api import Word
from game.text.catalogue import languages
from game.ui.core.intents import Intent
from tests.records import record_of
from tests.saving import saved, whole_game
from tests.ui.driver import Driver
from tests.ui.legibility import audit


def on_the_lap():
    ben = {"field": 22, "casinos": ["Reno", "Sun City", "Deauville"]}
    setup = {"turn": "Ada", "lap": "Ben", "players": {"Ben": ben}}
    return record_of(board="classic", players=["Ada", "Ben", "Cleo"], seed=1, setup=setup)


def main_key(driver):
    (key,) = (control.key for control in driver.frame.controls if control.main)
    return key


def test_a_first_launch_reaches_a_throw_with_three_golden_buttons():
    driver = Driver()
    assert main_key(driver) == ("learn", "casino_royal")
    for _ in range(3):
        driver.click(main_key(driver))
    assert driver.moves[0] is Word.ROLL


def test_when_no_game_waits_the_winner_invites_to_another():
    saved(whole_game("anchor_and_sun").record)
    driver = Driver()
    assert driver.says("Another game?") and not driver.frame.find("continue")
    driver.click(main_key(driver))
    assert driver.shows("SetupScene") and driver.scene.game == "anchor_and_sun"


def test_the_counter_tells_of_the_waiting_game_and_both_guides_stay_in_reach():
    saved(on_the_lap())
    driver = Driver()
    assert main_key(driver) == "continue"
    assert driver.says("Ada’s throw, round 1")
    assert "Ben is 14" in driver.frame.find("last game").tip().text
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


@pytest.mark.parametrize(("key", "scene"), [("tour", "TourMap"), ("today", "TodaysTable")])
def test_solo_leads_to_the_tour_and_the_days_table(key, scene):
    driver = Driver()
    driver.click("solo")
    driver.click(key)
    assert driver.shows(scene)


@pytest.mark.parametrize(
    ("key", "intent", "scene"),
    [
        ("saves", Intent.OTHER, "SavedGames"),
        ("book", Intent.EXTRA, "GuestBookScene"),
        ("settings", Intent.MENU, "SettingsScene"),
    ],
)
def test_a_hint_in_the_bar_is_clicked_or_pressed_on_a_pad(key, intent, scene):
    saved(on_the_lap())
    clicking, pressing = Driver(), Driver()
    clicking.click(key)
    pressing.wait()
    pressing.app.input.act(intent, pressing.frame)
    assert clicking.shows(scene) and pressing.shows(scene)


def test_escape_asks_before_it_quits():
    driver = Driver()
    driver.press(pygame.K_ESCAPE)
    assert driver.shows("Confirm")
    driver.press(pygame.K_RETURN)
    assert driver.shows("Menu")


@pytest.mark.parametrize("language", languages())
def test_the_bar_has_room_for_a_pads_buttons(language):
    saved(on_the_lap())
    driver = Driver(size=(1280, 720), language=language, larger_text=True)
    assert "X" not in driver.texts
    driver.app.focus.device = "pad"
    assert audit(driver) == []
    assert {"A", "B", "X", "Y"} <= set(driver.texts)


def test_the_workshop_has_the_boards_of_both_games():
    driver = Driver()
    for key in ("workshop", ("board", "duel.yaml", False)):
        driver.click(key)
    driver.press(pygame.K_PAGEDOWN)
    for key in (("board", "crown_and_anchor.yaml", False), "use"):
        driver.click(key)
    assert driver.shows("SetupScene")
    assert driver.scene.board.name == {"": "Crown and Anchor"}
