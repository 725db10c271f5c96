"""Games from elsewhere, the identity of tours, backups, and the copies that going back leaves."""

import json
import random
import shutil
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.analysis.guest_book.upkeep import catch_up
from game.api import load_record
from game.formats.records import record_text
from game.play.match import Match
from game.rules.model import Word
from game.storage.guest_book import BookFiles
from game.storage.saves.folder import saved_games, saves_folder
from game.storage.saves.recovery import open_save
from game.storage.saves.removal import delete
from game.storage.store import UnusableFile
from game.storage.tour_progress import ProgressStore
from game.storage.tours import own_tours
from tests.packages import written
from tests.ui.driver import Driver
from tests.ui.legibility import audit

RELEASED = Path(__file__).parents[1] / "fixtures" / "release-1" / "home"


@pytest.fixture
def released(home):
    return shutil.copytree(RELEASED, home)


def finished_visits():
    """A stop of the Grand Tour, of an own tour, and a day's table."""
    records = {path: load_record(path) for path in sorted(RELEASED.glob("saves/*.yaml"))}
    return [path for path, record in records.items() if record.tour and Match(record).state.winners]


def games_in_book():
    list(catch_up(files := BookFiles()))
    return {page.person.name: page.games for page in files.book.read().pages.values()}


def stars():
    stops = (stop for one in ProgressStore().read().travellers.values() for stop in one.stops.values())
    return sum(len(stop.earned) + len(stop.attempts) for stop in stops)


def opened_by_drop(path):
    driver = Driver()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.settle()
    return driver


@pytest.mark.parametrize("save", finished_visits(), ids=lambda path: path.stem)
def test_a_friends_game_counts_only_once_i_say_who_i_am(save):
    driver = opened_by_drop(save)
    assert driver.finished and driver.says("from elsewhere does not count")
    driver.app.home()
    for key in ("saves", ("open", 0)):
        driver.wait(0)
        driver.click(key)
    driver.settle()
    assert (stars(), games_in_book()) == (0, {})
    driver.app.home()
    for key in ("saves", ("claim", 0)):
        driver.wait(8)
        driver.click(key)
    assert audit(driver, (1280, 720)) == []
    driver.click(("me", 0))
    driver.settle()
    assert stars() and games_in_book() == {load_record(save).names[0]: 1}


def test_a_friends_game_that_is_copied_among_my_saves_is_not_mine():
    Driver()
    saves_folder().mkdir()
    shutil.copy(finished_visits()[0], saves_folder())
    assert games_in_book() == {}


def test_a_game_under_way_is_claimed_for_one_seat_in_the_pause_menu(tmp_path):
    driver = opened_by_drop(written(tmp_path, {"a.yaml": "board: classic\nplayers: [A, B, C]\nsetup: {}"}))
    driver.press(pygame.K_ESCAPE)
    for key in ("claim", ("me", 1)):
        driver.click(key)
    assert [open_save(save).record.own_seats for save in saved_games()] == [{1}]


def stars_by_file():
    (traveller, *_) = ProgressStore().read().travellers.values()
    return {one.path.name: sum(len(stop.earned) for stop in traveller.along(one.tour)) for one in own_tours()}


@pytest.mark.parametrize("listed_before", [False, True])
def test_stars_follow_a_tour_and_not_its_files_name(released, listed_before):
    (mine,) = released.glob("tours/*.yaml")
    theirs = mine.read_text("utf-8").replace("city: ", "key: theirs\n    city: ", 1)
    if listed_before:
        theirs = mine.read_text("utf-8")  # even with the same stops
        own_tours()
    mine.rename(mine.with_name("renamed.yaml"))
    mine.write_text(theirs, "utf-8")
    found = stars_by_file()
    assert found["renamed.yaml"] and not found[mine.name]


def test_a_copy_of_a_tour_has_stars_of_its_own(released):
    (mine,) = released.glob("tours/*.yaml")
    before = stars_by_file()
    shutil.copy(mine, mine.with_name("a copy.yaml"))
    assert stars_by_file() == before | {"a copy.yaml": 0}


@pytest.mark.parametrize("name", ["book.json", "ledger.json"])
def test_a_missing_file_of_the_guest_book_comes_from_its_backup_with_a_notice(released, name):
    before = games_in_book()
    (released / "guest-book" / name).unlink()
    driver = Driver()
    while driver.app.keeper.is_catching_up:
        driver.app.keeper.work()
    assert "its backup is used" in driver.app.notice.text
    assert (released / "guest-book" / name).exists() and games_in_book() == before


def test_a_book_that_is_gone_with_its_backup_is_filled_again_from_the_saves(released):
    before = games_in_book()
    for file in released.glob("guest-book/**/book.json"):
        file.unlink()
    assert games_in_book() == before


def test_a_book_whose_ledger_is_gone_with_its_backup_counts_nothing_twice(released):
    with BookFiles().book.changing() as book:
        book.recent = []  # as when they have moved to the ledger
    for file in released.glob("guest-book/**/ledger.json"):
        file.unlink()
    with pytest.raises(UnusableFile):
        games_in_book()


@pytest.mark.parametrize("is_rewritten", [False, True])
def test_a_changed_digit_in_the_stars_is_noticed(released, is_rewritten):
    file, before = released / "tour.json", ProgressStore().read()
    if is_rewritten:
        with ProgressStore().changing():
            pass
    text = file.read_text()
    digit = text.index('"turns": ') + len('"turns": ')
    file.write_text(text[:digit] + str(int(text[digit]) % 9 + 1) + text[digit + 1 :])
    json.loads(file.read_text())
    (driver := Driver()).click("solo")
    driver.click("tour")
    assert driver.says("your stars come from its backup")
    assert ProgressStore().read().travellers == before.travellers


def test_the_copies_that_going_back_leaves_share_their_pictures(home, tmp_path):
    Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(480_000)).save(tmp_path / "a.png")
    board = "{extends: classic, look: {cover: {file: a.png, down: 9}}}"
    text = f"board: {board}\nplayers: [A, B, C]\nsetup: {{}}\nmoves: [roll, dice 1 2, buy]"
    driver = Driver(record := load_record(written(tmp_path, {"game.yaml": text})))
    for _ in range(4):
        driver.settle()
        driver.click(Word.ROLL)
        driver.settle()
        driver.press(pygame.K_ESCAPE)
        for key in ("go back", ("turn", 0), "confirm"):
            driver.click(key)
    driver.app.home()
    whole = len(record_text(record))
    assert sum(file.stat().st_size for file in home.rglob("*.*") if "cache" not in file.parts) < 2.5 * whole
    assert [open_save(one).record.board.look for one in saved_games()] == [record.board.look] * 5

    for key in ("saves", ("open", 1)):
        driver.wait(0)
        driver.wait(0)
        driver.click(key)
    driver.app.home()
    assert [load_record(one).board.look for one in saves_folder().iterdir()] == [record.board.look] * 2
    for one in saved_games():
        delete(one)
    assert [file for file in (home / "branches").rglob("*") if file.is_file()] == []
