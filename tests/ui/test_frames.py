"""All that is kept from frame to frame, or drawn ahead, changes neither the picture nor the game."""

import gc
import random
from collections import Counter

import pygame
import pytest

from game.api import Challenge, Record, Seat, Word
from game.rules.royal.throws import Game
from game.storage.library import library
from tests.benchmarks.player import NAMES
from tests.benchmarks.scenarios import SCENARIOS
from tests.ui.driver import FRAME, Driver
from tests.ui.royal import at_bet, load_throws, record

each_game = pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.game)


def frames_of(scenario, **settings):
    """Plays a game, and yields the driver after each step."""
    start = Record(library(scenario.game)[0].board, tuple(map(Seat, NAMES)), scenario.seed)
    driver, rng = Driver(start, (480, 270), **settings), random.Random(scenario.seed)
    while not driver.finished:
        if not driver.shows("Beat") and driver.question:
            driver.table.answer(scenario.move(driver.question, rng))
        driver.wait(0.1)
        yield driver


@each_game
def test_every_scene_of_a_game_looks_as_if_it_were_drawn_afresh(scenario):
    seen = Counter()
    for driver in frames_of(scenario, speed="normal", chores=True):
        seen[type(driver.scene)] += 1
        if seen[type(driver.scene)] <= 60:
            assert driver.picture() == driver.picture_afresh(), driver.scene
    assert len(seen) > 6


@each_game
def test_the_understudy_leaves_the_game_alone(scenario, home):
    def course(rehearsed):
        for driver in frames_of(scenario):
            if rehearsed:
                driver.do_chores()
        saves = {path.read_bytes() for path in home.rglob("*.yaml") if "saves" in path.parts}
        return driver.moves, driver.table.log.events, driver.app.notice.text, len(saves)

    plain, rehearsed = course(False), course(True)
    assert [list(map(str, part)) for part in plain[:2]] == [list(map(str, part)) for part in rehearsed[:2]]
    assert plain[2:] == rehearsed[2:] == ("", 1)


def test_the_understudy_does_not_look_at_the_throw_that_is_due(monkeypatch):
    due = load_throws(monkeypatch, "dice 1 2")
    Driver(record()).do_chores()
    assert due == ["dice 1 2"]


def pictures_made(driver, monkeypatch):
    made, shelf_type = [], type(driver.app.sprites.texts)
    monkeypatch.setattr(
        shelf_type,
        "put",
        lambda self, key, sprite, put=shelf_type.put: (made.append(key), put(self, key, sprite)),
    )
    return made


@pytest.mark.parametrize("chores", [False, True])
def test_a_bet_dialog_finds_its_pictures_ready(chores, monkeypatch):
    load_throws(monkeypatch, "dice 1 2")
    driver = Driver(record({}, {"casinos": ["Reno"]}), (1280, 720), speed="normal")
    driver.click(Word.ROLL)
    made = pictures_made(driver, monkeypatch)
    while not driver.shows("BetDialog"):
        if chores:
            driver.do_chores()
        made.clear()
        driver.wait(0.1)
    assert bool(made) != chores
    assert driver.picture() == driver.picture_afresh()


def test_a_challenge_is_announced_before_its_dialog_covers_the_board():
    field = next(
        index
        for index, field in enumerate(record().board.track)
        if any(effect.keyword == "challenge" for effect in getattr(field.what, "does", ()))
    )
    hands = {"field": field - 3, "casinos": ["Macau"]}, {"casinos": ["Reno"]}
    driver = Driver(record(*hands, moves=["roll", "dice 1 2"]), speed="normal")
    driver.click(next(move for move in driver.question.choices if isinstance(move, Challenge)))
    assert driver.shows("Breath")
    assert driver.says("Ada challenges Ben")
    driver.settle()
    assert driver.shows("BetDialog")


@pytest.mark.parametrize("game", Game)
def test_frames_leave_no_garbage_that_would_keep_their_pictures(game):
    driver = Driver(at_bet(game), speed="normal")
    driver.click("bet")
    assert driver.shows("BetThrow")
    gc.collect()
    gc.disable()
    try:
        for _ in range(40):
            driver.wait(FRAME)
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize("event", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED])
def test_a_window_that_the_system_has_wiped_is_painted_again(event):
    driver = Driver(record())
    before = driver.picture()
    driver.page.surface.fill("black")
    driver.send(pygame.Event(event))
    assert driver.picture() == before


def test_deeds_and_chips_fly_within_the_window():
    driver = Driver(record(moves=["roll", "dice 3 4"]), speed="normal")  # a casino in the top row
    driver.click(Word.BUY)
    seen = set()
    while driver.shows("ChipFlight", "Travel"):
        seen.add(type(driver.scene).__name__)
        assert driver.page.surface.get_rect().inflate(2, 2).contains(driver.page.strokes[-1].area)
        driver.wait(FRAME)
    assert seen == {"ChipFlight", "Travel"}
