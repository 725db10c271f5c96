"""A board that arrives as a present, and its poster."""

import pygame
import pytest
import yaml

from game.api import load_board
from game.formats.boards import shipped_boards
from game.formats.bundles.packing import pack
from game.storage.library import remix
from game.ui.scenes.setup.setup import SetupScene
from game.ui.scenes.workshop.chooser import Chooser
from game.ui.scenes.workshop.gift import GiftPoster
from tests.ui.driver import Driver
from tests.ui.legibility import audit

SIZE = (1280, 720)
LONG = "We have walked these streets with you for fifty years. " * 17 + "The end."
CROWD = [{"name": f"Great-aunt Wilhelmina {number}", "guest": "ben"} for number in range(12)]


def receiving(path):
    driver = Driver()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    return driver


def written(folder, **keys):
    (path := folder / "ours.yaml").write_text(yaml.safe_dump({"extends": "classic", "name": "Ours", **keys}))
    return path


def test_the_example_is_remixed_sent_and_played_from_its_poster(tmp_path, monkeypatch):
    (sent := tmp_path / "ours.casino").write_bytes(pack(remix(shipped_boards()["bramble_wood"], "Ours", "")))
    monkeypatch.setenv("CASINO_ROYAL_HOME", str(tmp_path / "friend"))
    driver = receiving(sent)
    assert isinstance(driver.scene, GiftPoster)
    assert driver.says("Ours") and driver.says("Hazel")
    driver.click("play")
    assert isinstance(driver.scene, SetupScene)
    people = driver.scene.board.people
    assert [one.name for one in people] == [one.name for one in load_board("bramble_wood").people]
    assert all(one.picture.startswith("data:image/") for one in people)


def test_a_plain_board_goes_to_its_shelf(tmp_path):
    driver = receiving(written(tmp_path))
    assert isinstance(driver.scene, Chooser)


@pytest.mark.parametrize("way", ["more", "send"])
def test_the_poster_can_be_opened_again(tmp_path, way):
    driver = receiving(written(tmp_path, **{"from": "Anna"}))
    for key in ("look", way, "poster"):
        driver.click(key)
    assert isinstance(driver.scene, GiftPoster)
    assert ("play" in driver.usable) == (way == "more")


def test_a_crowd_fits_and_a_long_dedication_can_be_read_to_its_end(tmp_path):
    driver = receiving(written(tmp_path, dedication=LONG, people=CROWD))
    assert audit(driver, SIZE) == []
    driver.click("tag")
    assert driver.says("The end.")
