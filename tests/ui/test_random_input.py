"""Random clicks, keys and typing on the screens beside the tables."""

import random

import pygame
import pytest

from game.ui.kit import files as file_dialog
from tests.ui.editing import FIRST
from tests.ui.random_input import fidget, shows_all_its_strokes
from tests.ui.scenes import staged

STEPS = 12
WAYS = {  # a scene of .dev/scenes.yaml, and the steps from there
    "ReviewScene": ["review"],
    "TourMap": ["tour"],
    "TravellerChoice": ["tour", "click traveller"],
    "TourChoice": ["tour", "click tours"],
    "HostsWelcome": ["tour", "click sail"],
    "StopFarewell": ["stop-won"],
    "TodaysTable": ["today"],
    "GuestBookScene": ["guest-book-page"],
    "RenamePerson": ["guest-book-page", "click rename"],
    "BoardMenu": ["board-menu"],
    "RenameBoard": ["rename-board"],
    "RestoreDialog": ["removed-boards"],
    "FileDialog": ["workshop", "click import"],
    "Gallery": ["workshop", "click remix", f"click {(*FIRST, 'picture', 'all')}"],
    "SurveyScene": ["survey"],
}


@pytest.fixture(autouse=True)
def nothing_leaves_the_test(tmp_path, monkeypatch):
    """File dialogs open too deep to climb out, and no program is started."""
    folder = tmp_path.joinpath(*"a" * STEPS)
    (folder / "empty").mkdir(parents=True)
    (folder / "mine.yaml").write_text("extends: classic")
    (folder / "broken.yaml").write_text("extends: [")
    monkeypatch.setattr(file_dialog, "usual_places", lambda: {"home": folder})
    monkeypatch.setattr(file_dialog, "drives", list)
    monkeypatch.setattr(file_dialog, "_last_folders", {})
    monkeypatch.setattr("game.ui.app.desktop.show", lambda path: None)
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: None)


@pytest.mark.parametrize("screen", WAYS)
def test_a_screen_stays_whole_and_usable(screen, tmp_path, monkeypatch, prompt_threads):
    """When the screen has been left, a new player comes to it."""
    rng, steps = random.Random(screen), 0
    while steps < STEPS:
        monkeypatch.setenv("CASINO_ROYAL_HOME", str(tmp_path / f"home {steps}"))
        driver = staged(*WAYS[screen])
        driver.wait()
        assert driver.shows(screen)
        scene = driver.scene
        while steps < STEPS and scene in driver.app.stack.scenes:
            fidget(driver, rng)
            steps += 1
            assert shows_all_its_strokes(driver)
            assert driver.usable or driver.shows("Animation")
