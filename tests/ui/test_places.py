"""No screen of a game on a board with `words: places` says "casino"."""

import random
import re

from game.text.translator import Translator
from tests.records import record_of
from tests.ui.driver import Driver
from tests.ui.royal import choose, give


def casinos_said(driver):
    tips = [tip for control in driver.frame.controls if control.tip and (tip := control.tip())]
    texts = [*driver.texts, *(f"{tip.title} {tip.text}" for tip in tips)]
    return [text for text in texts if re.search("casino(?!.royal)", text, re.I)]


def test_a_whole_game_never_says_casino():
    board = {"extends": "classic", "look": {"words": "places"}, "rules": {"rounds": 3, "dealt": 2}}
    driver, rng = Driver(record_of(board=board, players=["Ada", "Ben", "Cleo"], seed=5)), random.Random(5)
    driver.app.words = Translator("de")  # it has the most casinos, in the classic board's labels too
    while question := driver.settle():
        assert casinos_said(driver) == []
        give(driver, choose(question, rng))
    assert driver.finished
    assert casinos_said(driver) == []
