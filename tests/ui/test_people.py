"""Renaming in the window splits nobody, and a name is the same wherever it is typed."""

import json
from dataclasses import replace

import pytest

from game.api import Word, load_record
from game.people.names import LONGEST_NAME
from game.storage.disk import write_whole
from game.storage.guest_book import BookFiles
from game.storage.saves.folder import saved_games
from game.storage.tour_progress import ProgressStore
from tests.people import page
from tests.saving import saved
from tests.test_guest_book import won_lap
from tests.ui.driver import Driver
from tests.ui.test_guest_book import on_disk, write_in
from tests.ui.test_tour import OPEN, TINY, WINNING, at_table, kept, on_own_map, press, win


def travellers():
    return [one.person.name for one in ProgressStore().read().travellers.values()]


def test_a_game_begun_before_a_rename_in_the_book_ends_under_the_new_name():
    write_in(page("Ann", games=1))
    save = saved(replace(won_lap(), moves=[]))
    driver = press(Driver(size=TINY), "book", "rename")
    driver.fill("name", "Anna")
    press(driver, "back", "continue", Word.ROLL).settle()
    assert driver.finished and driver.says("Anna")
    assert on_disk() == {"Anna": 2, "Bob": 1, "Cy": 1}
    assert (saved_games(), load_record(save).names) == ([save], ["Anna", "Bob", "Cy"])


@pytest.mark.parametrize("way", [("solo", "tour", "traveller"), ("book", "rename")], ids=str)
def test_a_stop_begun_before_a_rename_counts_for_one_person(way):
    write_in(page("Ada", games=1))
    driver = press(at_table(WINNING, OPEN), "menu", "leave", *way)
    driver.fill("name", "Zoë")
    driver.app.home()
    driver.wait(0)
    win(press(driver, "continue"))
    assert driver.table.words.name(0) == "Zoë"
    assert (on_disk(), travellers(), kept().is_won) == ({"Zoë": 2}, ["Zoë"], True)


@pytest.mark.parametrize(
    ("typed", "name"), [("  Jo   Ann ", "Jo Ann"), ("Jo\u200b", "Jo"), ("W" * 30, "W" * LONGEST_NAME)]
)
def test_a_seat_a_traveller_and_a_page_have_one_rule_for_names(typed, name):
    write_in(page("Ann", games=1))
    driver = press(Driver(size=TINY), "book", "rename")
    driver.fill("name", typed)
    press(driver, "back", "solo", "tour", "traveller", "add").fill("name", typed)
    driver.app.home()
    driver.wait(0)
    press(driver, ("play", "casino_royal")).fill(("name", 0), typed)
    seat = press(driver, "start").table.match.record.seats[0]
    assert (seat.name, list(on_disk()), travellers()[-1]) == (name, [name], name)
    assert seat.person in BookFiles().book.read().pages.keys() & ProgressStore().read().travellers.keys()


def test_a_traveller_is_merged_only_by_a_whole_name_and_after_asking():
    write_in(page("Ann", games=1), page("Ada", games=1))
    driver = press(on_own_map(OPEN), "traveller", "name")
    for letter in "Anna":
        driver.type(letter)
    press(driver, "done", "traveller")
    assert on_disk() == {"Ann": 1, "Anna": 1}
    driver.fill("name", "ANN")
    assert driver.says("go to Ann") and travellers() == ["Anna"]
    press(driver, "confirm")
    assert (on_disk(), travellers()) == ({"Ann": 2}, ["Ann"])


def test_naming_a_new_traveller_renames_nobody_and_removing_one_keeps_their_page():
    write_in(page("Ben", games=1), page("Zoë", games=1))
    driver = press(on_own_map(OPEN), "traveller", "add")
    assert travellers() == ["Ada", "Ben 2"]
    press(driver, ("face", 5))
    assert travellers() == ["Ada", "Finn"]
    driver.fill("name", "Zoë")
    assert travellers() == ["Ada", "Zoë"]
    press(driver, "remove", "confirm")
    assert (on_disk(), travellers()) == ({"Ben": 1, "Zoë": 1}, ["Ada"])


def released_travellers(home, **stars):
    """`tour.json` as it was before ids."""
    stops = {name: {"grand_tour/macau": {"earned": list(range(count))}} for name, count in stars.items()}
    travellers = {name: {"name": name, "guest": 0, "tour": "", "stops": stops[name]} for name in stars}
    top = {"format": 1, "travellers": travellers, "travelling": next(iter(stars))}
    write_whole(home / "tour.json", json.dumps(top).encode())


def stars():
    everybody = ProgressStore().read().travellers.values()
    return {one.person.name: sum(len(stop.earned) for stop in one.stops.values()) for one in everybody}


def test_somebody_merged_with_a_new_traveller_keeps_their_stars_under_another_face(home):
    released_travellers(home, Zed=3)
    driver = press(Driver(size=TINY), "solo", "tour", "traveller", "add")
    press(driver, ("traveller", 0)).fill("name", "Ben")
    press(driver, "confirm", ("face", 5))
    assert stars() == {"Ben": 3}


def test_the_book_asks_before_it_merges_with_a_traveller_from_before_ids(home):
    write_in(page("Dee", games=1))
    released_travellers(home, Zed=3)
    driver = press(Driver(size=TINY), "book", "rename")
    driver.fill("name", "Zed")
    assert driver.says("go to Zed")
    press(driver, "cancel")
    assert (on_disk(), stars()) == ({"Dee": 1}, {"Zed": 3})


def test_the_name_of_somebody_who_was_removed_is_free():
    write_in(page("Cy", last_played=1, games=1, wins=1), page("Dee", last_played=2, games=1))
    driver = press(Driver(size=TINY), "book", ("person", "dee"), "remove", "confirm", "rename")
    driver.fill("name", "Dee")
    assert [(one.person.name, one.wins) for one in BookFiles().book.read().pages.values()] == [("Dee", 1)]


def test_the_stars_follow_a_rename_in_the_book_even_if_the_people_are_lost(home):
    write_in(page("Ann", games=1))
    released_travellers(home, Ann=2)
    press(Driver(size=TINY), "book", "rename").fill("name", "Bob")
    for file in home.glob("**/people.json"):
        file.unlink()
    assert (on_disk(), stars()) == ({"Bob": 1}, {"Bob": 2})
