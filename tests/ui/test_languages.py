"""The language can be changed at any moment."""

import pygame
import pytest

from game.storage.settings import load_settings
from game.text.translator import Translator
from tests.ui.driver import Driver
from tests.ui.royal import at_auction, at_bet
from tests.ui.scenes import staged

SIZE = (1280, 720)


@pytest.mark.parametrize("position", [at_bet, at_auction])
def test_changing_the_language_in_a_question_loses_nothing(position):
    driver = Driver(position())
    driver.click("more")
    scene, question, moves = driver.scene, driver.question, driver.moves
    driver.resize()
    english = driver.texts
    for language in ("de", "nl", "en"):
        driver.press(pygame.K_ESCAPE)
        for key in ("settings", ("language", language), "done", "resume"):
            driver.click(key)
        driver.resize()
        assert (driver.scene, driver.question, driver.moves) == (scene, question, moves)
        assert (driver.texts == english) == (language == "en")
        assert load_settings().language == language


def test_changing_the_language_rewords_the_log():
    driver = Driver(at_bet(moves=["bet 1:1 even 100000", "die 1"]))
    lines = {"de": "Ada zahlt DM\u00a0100.000 an Ben.", "nl": "Ada betaalt DM\u00a0100.000 aan Ben."}
    for language, line in lines.items():
        driver.press(pygame.K_ESCAPE)
        for key in ("settings", ("language", language), "done", "resume", "log"):
            driver.click(key)
        driver.resize()
        assert driver.says(line)
        driver.click("close")


def test_the_log_stays_at_its_newest_line_when_the_lines_grow():
    driver = staged("board")
    driver.resize(SIZE)
    driver.click("log")
    driver.app.words = Translator("de")
    driver.app.settings.larger_text = True
    driver.resize()
    assert driver.says(driver.table.playback.latest)
