"""From a folder of photos to the first throw."""

import errno
from pathlib import Path

import pygame

from game.storage.library import own_boards, own_folder
from tests.photo_folders import drop_events, photo_folder
from tests.ui.driver import Driver

MOST_CLICKS = 15


class CountingDriver(Driver):
    clicks = 0

    def click_at(self, *args, **more):
        self.clicks += 1
        super().click_at(*args, **more)


def dropped(*paths):
    driver = Driver()
    driver.send(*drop_events(*paths))
    return driver


def contents(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_fifteen_clicks_lead_from_the_menu_to_the_first_throw(tmp_path, monkeypatch):
    folder = photo_folder(tmp_path / "Pictures" / "our_haarlem", 11, ["01_old_mill.jpg"])
    monkeypatch.setattr("game.ui.kit.files.usual_places", lambda: {"home": folder.parent})
    monkeypatch.setattr("game.ui.kit.files._last_folders", {})
    before, driver = contents(folder), CountingDriver()
    for key in ("workshop", "photos", "browse", ("entry", 0), "choose", "next", ("name", 1)):
        driver.click(key)
    for name in ("Market", "Station"):
        driver.type(name)
        driver.press(pygame.K_TAB)
    driver.click("next")
    driver.click("dedication")
    driver.type("For Mum")
    driver.press(pygame.K_TAB)
    driver.type("Anna")
    for key in (("pace", "short"), "play", "start"):
        driver.click(key)
    driver.settle()
    driver.click(next(control.key for control in driver.frame.controls if control.main))
    assert driver.moves
    assert driver.clicks <= MOST_CLICKS
    (one,) = own_boards()
    assert one.title == "Our haarlem"
    assert [casino.name for casino in driver.table.match.record.board.casinos][:4] == [
        "Old mill",
        "Market",
        "Station",
        "Place 4",
    ]
    for line in ("dedication: For Mum", "from: Anna", "words: places", "rounds: 8", "picture: market.jpg"):
        assert line in one.path.read_text("utf-8")
    assert contents(folder) == before


def test_photos_dropped_together_are_taken_together_and_the_rest_is_named(tmp_path):
    folder = photo_folder(tmp_path / "ours", 5)
    (folder / "torn.jpg").write_bytes(b"\xff\xd8\xff and no more")
    (folder / "notes.txt").write_text("Buy milk", "utf-8")
    driver = dropped(*folder.iterdir())
    assert driver.says("1 more photo")
    assert driver.says("notes.txt, torn.jpg")
    assert "next" not in driver.usable
    driver.send(*drop_events(folder / "IMG_2041.jpg"))
    assert driver.says("Already here: IMG_2041.jpg")


def test_too_many_are_left_out_and_removing_one_makes_room(tmp_path):
    driver = dropped(photo_folder(tmp_path / "ours", 26))
    assert driver.says("2 photos stayed behind")
    assert "browse" not in driver.usable
    driver.click(("remove", 0))
    driver.click(("remove", 0), after=0.1)  # a double click
    assert driver.says("23 places")
    assert "browse" in driver.usable


def test_leaving_asks_first_and_writes_nothing(tmp_path):
    driver = dropped(photo_folder(tmp_path / "ours", 6))
    for key in ("next", "back", "back", "cancel", "back", "confirm"):
        driver.click(key)
    assert driver.shows("Chooser")
    assert not own_folder().exists()


def test_a_full_disk_loses_nothing_and_edit_opens_the_editor(tmp_path, monkeypatch):
    def write(path, data, real=Path.write_bytes):
        if path.suffix == ".jpg":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    driver = dropped(photo_folder(tmp_path / "ours", 6))
    driver.click("next")
    driver.fill(("name", 0), "Market")
    driver.click("next")
    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", write)
        driver.click("edit")
    assert driver.shows("FromPhotos")
    assert not any(path.is_dir() for path in own_folder().iterdir())
    driver.click("edit")
    assert driver.shows("Editor") and driver.scene.state.page == "people"
    assert own_boards()[0].board.casinos[0].name == "Market"
