"""A field's story and photo, as they are shown to whoever lands there."""

import pygame
import pytest

from game.api import Word
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import load_throws
from tests.ui.test_own_look import photo

STORY = ("We met here in the rain, and stayed until the last tram had gone. " * 16)[:999] + "!"


def landing(monkeypatch, **casino):
    """Ada has thrown, and the postcard is in view."""
    fields = ["start", "tax", "tax", {"casino": "Market", "colour": "red", **casino}]
    fields += [{"casino": name, "colour": "red"} for name in "ABCD"]
    board = {"extends": "classic", "track": [{"area": "dice", "fields": fields}]}
    load_throws(monkeypatch, "dice 1 2")
    driver = Driver(record_of(board=board, players=["Ada", "Ben", "Cleo"], seed=1, setup={}))
    driver.click(Word.ROLL)
    for _ in range(50):
        if driver.shows("Story"):
            break
        driver.wait(0.1)
    assert driver.shows("Story")
    return driver


def test_the_longest_story_is_shown_whole_until_its_reader_goes_on(monkeypatch):
    driver = landing(monkeypatch, text=STORY, picture=photo())
    for _ in range(300):
        driver.wait(0.1)
    assert audit(driver, (1280, 720)) == []
    assert STORY in driver.texts
    driver.press(pygame.K_SPACE)
    driver.settle()
    assert Word.BUY in driver.usable
    assert audit(driver) == []
    assert driver.frame.find("story").tip().text.startswith(STORY)


def test_a_story_of_very_many_lines_is_not_cut(monkeypatch):
    assert audit(landing(monkeypatch, text="\n".join(["One more line"] * 60)), (1280, 720)) == []


def test_a_wide_photo_is_large_and_wide(monkeypatch):
    driver = landing(monkeypatch, picture=photo())
    driver.resize((1280, 720))
    stage = driver.frame.surface.subsurface(driver.frame.area(driver.table.stage_box(driver.frame)))
    green = pygame.mask.from_threshold(stage, (0, 200, 0), (9, 9, 9)).get_bounding_rects()[0]
    assert green.h > 180
    assert green.w == pytest.approx(green.h, rel=0.1)
    for x in (green.left - 100, green.right + 100):
        assert stage.get_at((x, green.centery)) == pygame.Color("red")
