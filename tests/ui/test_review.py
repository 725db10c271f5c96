"""From the results to the replay and the review, and from there back to the table."""

import pygame

from game.api import Word
from tests.test_review import match_of
from tests.ui.driver import FRAME, Driver


def at_the_results():
    driver = Driver(match_of("turning-points").record)
    driver.settle()
    while not driver.scene.review.done:
        driver.wait(FRAME)
    return driver


def test_a_postcard_and_the_graph_lead_to_their_moment_in_the_replay():
    driver = at_the_results()
    point = driver.scene.review.timeline.turning_points[0]
    driver.resize()
    assert driver.says("Chance of winning") and driver.says(": from ")
    driver.click(("turning point", 0))
    assert point.move - 3 <= len(driver.moves) < point.move
    driver.click("home")
    for _ in driver.usable:
        if driver.app.focus.focused != ("chance", 2):
            driver.press(pygame.K_TAB, after=0)
    driver.press(pygame.K_RETURN)
    assert (len(driver.moves), driver.moves[-1]) == (6, Word.BUY)


def test_the_review_walks_through_peoples_decisions_and_one_can_be_tried_again():
    driver = at_the_results()
    driver.click("review")
    assert driver.says("Mistake") and driver.says("Luck") and driver.says("Judgement")
    assert ("player", 2) not in driver.usable  # the computer
    driver.click("previous")
    assert driver.says("Review: Ben") and driver.says("Well played") and driver.says("Buy Deauville.")
    driver.click("table")
    assert len(driver.moves) == 5
    driver.click("home")
    driver.press(pygame.K_ESCAPE)
    assert driver.finished
    seed = driver.scene.match.seed
    driver.click("review")
    driver.click(("player", 1))
    driver.click("try again")
    assert driver.settle().casino.name == "Deauville"
    assert driver.table.controller.is_live and driver.table.match.seed != seed


def test_a_review_that_is_not_ready_shows_its_progress(monkeypatch):
    monkeypatch.setattr("game.ui.scenes.results.results._REVIEW_SLICE", 0)
    monkeypatch.setattr("game.ui.scenes.review.review._SLICE", 0)
    driver = Driver(match_of("turning-points").record)
    driver.settle()
    assert driver.says("Working out the chances")
    driver.click("review")
    assert driver.says("Master is going through the game")
    for _ in range(30):
        driver.wait(0)
    assert driver.shows("ReviewScene")
