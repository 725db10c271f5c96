"""The guest book in the window: from the results to its pages, and from there to the set-up."""

import os
from dataclasses import replace

import pygame
import pytest

from game.analysis.guest_book.counting import Award, FinishedGame
from game.analysis.guest_book.feats import FEATS
from game.analysis.guest_book.upkeep import count_games
from game.formats.seats import Seat
from game.people.names import key_of_name
from game.people.person import Person
from game.storage.guest_book import BestBet, BookFiles, Mark
from game.ui.scenes.guest_book.new_stickers import NewStickers
from game.ui.scenes.navigation import open_table
from tests.people import page
from tests.saving import room_for, saved
from tests.test_guest_book import won_lap
from tests.ui.driver import Driver
from tests.ui.legibility import audit, faults_of


def write_in(*people):
    count_games(BookFiles(), [FinishedGame("a game", list(people))])


def on_disk():
    return {one.person.name: one.games for one in BookFiles().book.read().pages.values()}


def catch_up(driver):
    while driver.app.keeper.is_catching_up:
        driver.wait(0)


def test_a_finished_game_shows_its_stickers_once():
    driver = Driver(won_lap())
    driver.click("stickers")
    assert driver.says("Maiden voyage") and driver.says("Ann")
    open_table(driver.app, won_lap())
    driver.wait()
    assert driver.finished and "stickers" not in driver.usable
    assert on_disk() == {"Ann": 1, "Bob": 1, "Cy": 1}


@pytest.mark.parametrize("language", ["en", "de", "nl"])
def test_every_sticker_is_legible_when_it_is_new_and_in_the_album(language):
    driver = Driver(size=(1280, 720), language=language)
    driver.click("book")
    for feat in FEATS:
        driver.click(("sticker", feat))
        assert not any(text.clipped for text in driver.frame.texts_drawn), feat
    awards = [Award(Person("", "Ann", 0), feat) for feat in FEATS]
    for first in range(0, len(awards), 4):
        driver.app.stack.push(NewStickers(driver.app, awards[first : first + 4]))
        driver.wait()
        assert faults_of(driver.frame) == []
        driver.click("done")


def test_old_saves_are_counted_while_the_menu_waits():
    saved(won_lap())
    driver = Driver()
    assert on_disk() == {}
    driver.app.preloads.forget()
    while driver.app.keeper.is_catching_up:
        driver.app.use_spare_time()
    assert on_disk() == {"Ann": 1, "Bob": 1, "Cy": 1}


def test_renaming_merging_and_removing():
    write_in(*(page(name, 0, 0, games=1) for name in ("Ann", "Annie", "Bob", "Cy")))
    driver = Driver(seats={"casino_royal": (Seat("Annie"),)})
    for key in ("book", ("person", "annie"), "merge", ("person", "ann"), "confirm", "rename"):
        driver.click(key)
    driver.fill("name", "Anna")
    assert on_disk() == {"Anna": 2, "Bob": 1, "Cy": 1}
    assert driver.app.settings.seats["casino_royal"] == (Seat("Anna"),)
    driver.click("rename")
    driver.fill("name", "bob")
    assert driver.says("go to Bob")
    for key in ("cancel", "remove", "confirm"):
        driver.click(key)
    assert on_disk() == {"Bob": 1, "Cy": 1}


def test_the_keyboard_reaches_a_person_and_how_to_earn_a_sticker():
    write_in(page("Ann", 0, 0, games=1), page("Bob", 1, 0, games=1))
    driver = Driver()
    driver.click("book")
    for goal in (("person", "bob"), ("sticker", "master")):
        for _ in driver.usable:
            if driver.app.focus.focused != goal:
                driver.press(pygame.K_TAB)
        driver.press(pygame.K_RETURN)
    assert driver.says("Bob") and driver.says("at Master level")
    driver.press(pygame.K_ESCAPE)
    assert ("person", "ann") in driver.usable


def test_the_set_up_seats_a_person_with_their_face_in_a_click():
    write_in(page("Zoë", 1, 2, games=1), page("Yan", 1, 1, games=1))
    driver = Driver()
    for key in (("play", "casino_royal"), ("regular", "zoë"), ("regular", "yan")):
        driver.click(key)
    assert [(seat.name, seat.token) for seat in driver.scene.roster.seats] == [
        ("Yan", 0),
        ("Zoë", 1),
        ("", 2),
    ]
    driver.click(("regular", "yan"))
    assert driver.scene.roster.seats[0].name == ""


def test_a_damaged_book_says_so_and_a_new_one_is_filled_from_the_saves():
    files = BookFiles()
    files.folder.mkdir(parents=True)
    files.book.path.write_text("{")
    driver = Driver(won_lap())
    assert driver.says("damaged")
    for key in ("home", "book", "anew", "confirm"):
        assert files.book.path.read_text() == "{"
        driver.click(key)
    catch_up(driver)
    assert on_disk() == {"Ann": 1, "Bob": 1, "Cy": 1}
    assert [path.read_text() for path in files.folder.glob("removed/*/book.json")] == ["{"]


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_a_game_that_found_no_room_on_the_disk_is_counted_when_there_is_some():
    driver, record = Driver(), won_lap()
    with room_for(100):
        open_table(driver.app, record)
        driver.wait()
        assert driver.says("guest book cannot be written")
        driver.click("home")
    driver.click("book")
    assert on_disk() == {"Ann": 1, "Bob": 1, "Cy": 1}


def test_thirty_long_names_are_legible_in_german_with_larger_text():
    names = ["W" * 40, "Александра Константиновна", "李小龍", *(f"Gast {number}" for number in range(27))]
    met = dict.fromkeys(map(key_of_name, names[:3]), 999)
    full = page(
        "", 0, 0, 5000, 1234, 999, -900, BestBet(1, 999_999_999, 199_999_999, "DM"), [],
        [Mark(0, "", "", 0, 30, sound) for sound in range(30)], dict.fromkeys(FEATS, 0), met, met,
    )  # fmt: skip
    write_in(*(replace(full, person=Person("", name, face)) for face, name in enumerate(names)))
    with BookFiles().ledger.changing() as ledger:
        ledger.counted = ["many games"]
    driver = Driver(language="de", larger_text=True)
    for key in ("book", ("person", "w" * 40)):
        driver.click(key)
        assert audit(driver, (1280, 720)) == audit(driver, (720, 1280)) == []
