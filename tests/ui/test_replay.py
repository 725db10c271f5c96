"""Watching a saved game again, with the mouse."""

import pytest

from game.api import load_record
from game.storage.saves.folder import saved_games
from tests.saving import BOARDS, files_in, saved, up_to, whole_game
from tests.ui.driver import Driver
from tests.ui.legibility import audit

pytestmark = pytest.mark.parametrize("board", BOARDS)


def watching(record, **settings):
    saved(record)
    driver = Driver(**settings)
    driver.click("saves")
    driver.wait(0)
    driver.click(("replay", 0))
    return driver


def rested(driver):
    """How many moves have been played once nothing moves any more."""
    for _ in range(2000):
        controller = driver.table.controller
        if driver.scene is driver.table and not controller.playing and len(driver.moves) == controller.goal:
            return len(driver.moves)
        driver.wait(0.1)
    raise AssertionError("the replay does not come to rest")


def marks(driver):
    return [key for key in driver.usable if isinstance(key, tuple) and key[0] == "moment"]


def test_stepping_and_jumping(board, home):
    whole = whole_game(board)
    driver, last = watching(whole.record), len(whole.history)
    before = files_in(home)
    assert {"first", "earlier"}.isdisjoint(driver.usable)
    for key, decision in (("later", 1), ("later", 2), ("later", 3), ("earlier", 2)):
        driver.click(key)
        assert rested(driver) == [0, *filter(None, whole.decisions)][decision]
    driver.drag("timeline", 0.1, 0.5)
    assert rested(driver) in whole.decisions
    assert len(driver.moves) == pytest.approx(last / 2, abs=5)
    driver.click(marks(driver)[0])
    assert 0 <= rested(driver) - driver.table.controller.moments[0].move < 5
    driver.click("last")
    assert driver.moves == whole.record.moves
    assert driver.table.shown.cash == whole.state.cash
    assert {"play", "later", "play on"}.isdisjoint(driver.usable)
    assert audit(driver, (1280, 720)) == []
    driver.click("first")
    assert driver.moves == []
    driver.click("home")
    assert driver.shows("SavedGames")
    assert files_in(home) == before


def test_play_pause_and_play_to_the_end(board):
    driver = watching(up_to(whole_game(board).record, 12))
    driver.click("play")
    driver.click("play")
    paused = rested(driver)
    driver.wait(5)
    assert 0 < len(driver.moves) == paused < 12
    driver.click("play")
    assert rested(driver) == 12


@pytest.mark.parametrize("key", ["play", "later", "earlier", "last", "timeline"])
def test_the_controls_work_while_beats_play(board, key):
    whole = whole_game(board)
    driver = watching(whole.record, speed="normal")
    controller = driver.table.controller
    driver.click("play")
    while not (driver.shows("Animation") and driver.scene.motion and len(driver.moves) > 1):
        driver.wait(0.1)
    goal = controller.goal
    driver.click(key, after=0)
    assert not controller.playing
    if key == "timeline":
        assert len(driver.moves) == pytest.approx(len(whole.history) / 2, abs=5)
    else:
        at = controller.stops.index(goal)
        stop = {"play": at, "later": at + 1, "earlier": at - 1, "last": -1}[key]
        assert controller.goal == controller.stops[stop]


def test_there_is_no_playing_on_while_the_last_moves_play(board):
    driver = watching(whole_game(board).record, speed="normal")
    for key in ("last", "earlier", "later"):
        driver.click(key)
    assert "play on" not in driver.usable


def test_play_on_from_here_is_a_new_game(board, home):
    whole = whole_game(board)
    driver = watching(whole.record)
    before = files_in(home)
    driver.drag("timeline", 0.1, 0.4)
    moves = rested(driver)
    driver.click("play on")
    assert driver.settle()
    (new,) = (load_record(path) for path in saved_games() if path not in before)
    assert new.moves == whole.record.moves[:moves] != []
    assert new.seed != whole.seed
    assert before.items() <= files_in(home).items()


def test_leaving_returns_to_the_results_that_it_was_opened_from(board):
    driver = Driver(whole_game(board).record)
    for _ in range(2):
        driver.click("replay")
        driver.click("home")
        assert driver.finished
    driver.click("again")
    assert driver.settle()
