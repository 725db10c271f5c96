"""The guided first games, played by doing only what is pointed out."""

import pygame
import pytest

from game.api import Word, load_record
from game.formats.shipped import ASSETS
from game.storage.saves.folder import saved_games
from game.text.catalogue import languages
from game.text.translator import Translator
from game.ui.core.boxes import Box
from game.ui.scenes.games import GAMES
from game.ui.scenes.tutorial.controller import NEXT
from game.ui.scenes.tutorial.panel import point_at
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import shaded

each_game = pytest.mark.parametrize("game", GAMES)
TAUGHT = {
    "casino_royal": ("gets a free move", "Only one player runs at a time", "a visitor can ruin an owner"),
    "anchor_and_sun": ("stake out of turn", "repeats your last stakes"),
}


def learner(game, **settings):
    driver = Driver(**settings)
    driver.click("guides")
    driver.click(("learn", game))
    return driver


def pointed(driver):
    """Waits for the guide to point at something. None when the game is over."""
    for _ in range(2000):
        if driver.shows("TutorialEnd"):
            return None
        if driver.frame.overlays:
            (key,) = [control.key for control in driver.frame.controls if control.main and control.usable]
            return key
        driver.wait(0.1)
    raise AssertionError("the learner is stranded")


def steps(driver):
    for _ in range(80):
        if (key := pointed(driver)) is None:
            return
        yield key
    raise AssertionError("the guide goes round in circles")


def follow_until(driver, goal):
    for key in steps(driver):
        if key == goal:
            return
        driver.click(key)
    raise AssertionError(f"the guide never points at {goal}")


@each_game
def test_following_the_pointer_wins_the_game_and_saves_nothing(game):
    driver = learner(game)
    said = ""
    for key in steps(driver):
        said += " ".join(driver.texts)
        driver.click(key)
    assert [lesson for lesson in TAUGHT[game] if lesson not in said] == []
    assert driver.moves == load_record(ASSETS / "guides" / f"{game}.yaml").moves
    assert list(driver.table.match.state.winners) == [0]
    assert not driver.table.controller.ahead
    assert not saved_games()
    driver.press(pygame.K_RETURN)
    assert driver.shows("SetupScene")
    assert driver.scene.game == game
    assert [seat.bot for seat in driver.scene.roster.seats][:2] == [None, "casual"]


@pytest.mark.parametrize(
    ("game", "at", "clicks", "reason"),
    [
        ("casino_royal", Word.BUY, [Word.PASS], "You will need Reno"),
        ("casino_royal", ("odds", 3), ["most", "bet"], "Any bet is allowed"),
        ("casino_royal", Word.COLLECT, ["bet"], "forfeit"),
        ("anchor_and_sun", ("chip", 2), [("square", "sun"), "confirm"], "Any stake is allowed"),
        ("anchor_and_sun", Word.THROW, ["count", Word.STOP], "too early"),
    ],
)
def test_a_different_answer_is_refused_with_the_reason(game, at, clicks, reason):
    driver = learner(game)
    follow_until(driver, at)
    before = driver.moves
    for key in clicks:
        driver.click(key)
    assert driver.moves == before
    assert driver.says(reason)
    while driver.moves == before:
        driver.click(pointed(driver))
    assert not driver.says(reason)


def test_repeating_the_last_stakes_is_refused_and_the_guide_leads_on():
    driver = learner("anchor_and_sun")
    for key in steps(driver):
        if "repeat" in driver.usable:
            break
        driver.click(key)
    before = driver.moves
    driver.click("repeat")
    assert driver.moves == before
    assert driver.says("This time, lay just")
    follow_until(driver, "confirm")
    driver.click("confirm")
    assert driver.moves != before


@pytest.mark.parametrize("at", [NEXT, Word.BUY])
def test_it_can_be_left_at_any_point(at):
    driver = learner("casino_royal")
    follow_until(driver, at)
    driver.click("leave guide")
    assert driver.shows("Menu")
    assert not saved_games()


def test_the_pointer_hides_nothing_beside_its_control():
    driver = learner("casino_royal")
    follow_until(driver, "joker")
    frame = driver.frame
    before = len(frame.commands)
    point_at("joker", frame)
    ring = frame.area(frame.find("joker").box.inflate(20, 20))
    assert frame.commands[before:]
    assert all(ring.contains(command.area) for command in frame.commands[before:])


@each_game
def test_the_card_speaks_to_the_very_end(game):
    driver = learner(game)
    for key in steps(driver):
        driver.click(key)
    frame = driver.frame
    driver.table.controller.draw_panel(frame, driver.table, Box(0, 0, 240, 375))
    assert driver.says("You have won!")


def test_nothing_is_pointed_out_through_the_bet_card():
    driver = learner("casino_royal")
    driver.press(pygame.K_b)
    assert not driver.frame.overlays
    driver.press(pygame.K_ESCAPE)
    assert pointed(driver) == NEXT


class Reader(Driver):
    def resize(self, size=None):
        """Keeps the cached pictures: the guide draws none, and the tables have their own audit."""
        self.app.draw()


@each_game
@pytest.mark.parametrize("language", languages())
def test_every_step_is_legible_in_larger_text_and_needs_only_enter(game, language):
    driver = Reader(size=(1280, 720), larger_text=True)
    driver.app.words = Translator(language)
    driver.click("guides")
    driver.click(("learn", game))
    driver.send(pygame.Event(pygame.WINDOWLEAVE))  # or the tip of the field under the pointer would show
    for key in steps(driver):
        assert audit(driver, dimmed=lambda: shaded(driver)) == [], key
        driver.press(pygame.K_RETURN)
    assert audit(driver) == []
