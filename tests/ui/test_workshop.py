"""Remixing a board in the window, as the walk-through tells it."""

import sys

import pygame
import pytest

from game.api import load_board
from game.formats.boards import board_data, shipped_boards
from game.storage.library import own_boards
from game.ui.app import desktop
from tests.ui.driver import Driver
from tests.ui.legibility import audit

SIZE = (1280, 720)


@pytest.fixture
def shown(monkeypatch):
    """What was handed to the desktop's programs."""
    paths = []
    monkeypatch.setattr(desktop, "show", paths.append)
    return paths


def chooser(game="casino_royal"):
    driver = Driver()
    driver.click(("play", game))
    driver.click("boards")
    return driver


def save(driver, path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    for _ in range(9):
        driver.wait(0.1)


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_a_remix_is_edited_broken_mended_and_played(home, shown):
    driver = chooser()
    driver.click("remix")
    driver.click("yaml")
    copy = home / "boards" / "my_classic" / "my_classic.yaml"
    assert shown == [copy]
    assert "# The bet card" in copy.read_text("utf-8")
    save(driver, copy, "Bahamas", "Zwolle")
    assert driver.says("Zwolle")
    assert audit(driver, SIZE) == []

    save(driver, copy, "starting_cash: 1500000", "startng_cash: 2M")
    line = copy.read_text("utf-8").split("\n").index("  startng_cash: 2M") + 1
    assert driver.says("Zwolle")
    driver.click("verdict")
    assert driver.says(f"Line {line}, column 3")
    assert driver.says("did you mean `starting_cash`?")
    assert "try" not in driver.usable

    save(driver, copy, "startng", "starting")
    driver.click("back")
    driver.wait(0.1)
    driver.click("use")
    driver.click("start")
    assert driver.table.match.record.board.name == {"": "My Classic"}
    assert driver.table.match.state.cash[0] == 2_000_000


@pytest.mark.parametrize("name", shipped_boards())
def test_every_shipped_board_can_be_remixed_and_no_copy_is_overwritten(name):
    original = load_board(name)
    driver = chooser(original.game)
    driver.click(("board", f"{name}.yaml", False))
    for _ in range(2):
        driver.click("remix")
        driver.click("back")
    assert len({one.title for one in own_boards()}) == 2
    for copy in own_boards():
        assert board_data(copy.board) | {"name": ""} == board_data(original) | {"name": ""}


def test_a_broken_board_is_listed_with_its_error_and_harms_nothing(home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "broken.yaml").write_text("extends: classic\nrules: {chip: [}")
    driver = chooser()
    assert driver.says("has a mistake")
    driver.click(("board", "broken.yaml", True))
    assert driver.says("Line 2:")
    assert audit(driver, SIZE) == []
    assert "use" not in driver.usable
    driver.click("back")
    driver.click("start")
    assert driver.settle()


def test_a_dropped_board_is_added_with_all_that_it_leans_on(home, tmp_path):
    (tmp_path / "base.yaml").write_text("extends: anchor_and_sun\ncurrency: €", "utf-8")
    (tmp_path / "town.yaml").write_text("extends: base.yaml\nname: Town")
    driver = Driver()
    drop(driver, tmp_path / "town.yaml")
    assert driver.shows("Chooser") and driver.scene.chosen == home / "boards" / "town" / "town.yaml"
    assert load_board(driver.scene.chosen).currency == "€"


def test_a_dropped_board_with_a_mistake_opens_in_the_editor(tmp_path):
    (tmp_path / "town.yaml").write_text("extends: classic\nrules: 5")
    driver = Driver()
    drop(driver, tmp_path / "town.yaml")
    assert driver.shows("Editor")


def test_a_drop_does_not_interrupt_a_game(home):
    driver = Driver()
    driver.click(("play", "casino_royal"))
    driver.click("start")
    question = driver.settle()
    drop(driver, shipped_boards()["classic"])
    assert driver.says("Classic is now among your boards")
    assert driver.question is question


def test_an_unwritable_folder_and_a_missing_editor_are_explained(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("PATH", "")
    driver = chooser()
    driver.click("folder")
    assert driver.says(f"You will find it at {home / 'boards'}")
    (home / "boards").rmdir()
    (home / "boards").write_text("in the way")
    driver.click("remix")
    assert driver.says("cannot be written to")


def test_the_packaged_apps_libraries_do_not_leak_into_the_editor(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/mine")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/mine")
    assert desktop.outside_environment()["LD_LIBRARY_PATH"] == "/mine"
    monkeypatch.delenv("LD_LIBRARY_PATH_ORIG")
    assert "LD_LIBRARY_PATH" not in desktop.outside_environment()


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("casino_royal", {"3–6", "2", "2–4"}),
        ("anchor_and_sun", {"2+"}),
    ],
)
def test_each_board_says_how_many_can_play(game, said):
    assert said <= {one.text for one in chooser(game).frame.texts_drawn}
