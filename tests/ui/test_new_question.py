"""A question that no scene knows can be played in the window."""

import pygame
import pytest

from game.api import Word, load_record
from tests.new_effect import BuyTickets, at_raffle
from tests.ui.driver import Driver
from tests.ui.editing import FIRST, Editing
from tests.ui.legibility import audit


@pytest.mark.parametrize("texts", ["bare_raffle", "raffle"])
def test_it_is_answered_by_mouse_explained_hinted_and_saved(texts, request):
    request.getfixturevalue(texts)
    driver = Driver(at_raffle(), speed="fast")
    assert {BuyTickets(1), BuyTickets(2), Word.PASS} <= set(driver.usable)
    assert driver.says("2 tickets") == (texts == "raffle")
    assert audit(driver, (1280, 720)) == []

    driver.click("why")
    assert driver.scene.topic.key == "fields"
    assert any("Buy tickets at" in part.text for part in driver.scene.topic.paragraphs)
    driver.press(pygame.K_ESCAPE)

    driver.click("hint")
    while not driver.scene.advice:
        driver.wait(0.1)
    assert driver.scene.advice.move == BuyTickets(2)

    driver.click(BuyTickets(2))
    assert driver.settle().seat == 1
    assert driver.moves[2] == BuyTickets(2)
    assert driver.table.shown.cash == driver.table.match.state.cash
    assert load_record(driver.table.controller.session.save.path).moves == driver.moves


def test_its_effect_appears_in_the_editor_by_itself(bare_raffle):
    driver = Editing()
    driver.choose((*FIRST, "does", "add"), "raffle")
    driver.type_other((*FIRST, "does", 0, "raffle", "prize"), "600k")
    assert driver.board.track[1].does[0].prize == 600_000
