"""Playing with a finger, and dragging lists."""

import pygame
import pytest

from game.api import Go
from game.ui.app.input import LONG_PRESS
from game.ui.core.boxes import Box
from game.ui.core.stack import Scene
from game.ui.kit.buttons import Button
from game.ui.kit.lists import Scroll
from tests.ui.crowds import LONG, position
from tests.ui.driver import PAUSE, Driver
from tests.ui.legibility import audit
from tests.ui.royal import at_auction, shaded

SIZE = (1280, 720)


def finger(kind, pixel, touch=True):
    return pygame.Event(
        kind, pos=pixel, button=pygame.BUTTON_LEFT, touch=touch, rel=(0, 0), buttons=(1, 0, 0)
    )


def tap(driver, target, seconds=0.1):
    pixel = driver.pixel(target)
    driver.send(finger(pygame.MOUSEBUTTONDOWN, pixel), after=PAUSE)
    driver.wait(seconds)
    driver.send(finger(pygame.MOUSEBUTTONUP, pixel))


class Rows(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.scroll, self.chosen = Scroll("rows"), []

    def draw(self, frame):
        frame.rule(frame.whole, (0, 0, 0))
        for row, _, cell in self.scroll.cells(frame, Box(0, 0, 400, 300), range(20), 60):
            Button(row, str(row), lambda row=row: self.chosen.append(row)).draw(frame, cell)
        Button("below", "below", print).draw(frame, Box(0, 400, 400, 60))


@pytest.fixture
def listing():
    driver = Driver(size=SIZE)
    driver.app.stack.push(Rows(driver.app))
    driver.wait()
    return driver


@pytest.mark.parametrize("touch", [True, False])
def test_a_list_follows_a_drag_which_chooses_nothing(listing, touch):
    listing.send(finger(pygame.MOUSEBUTTONDOWN, (100, 270), touch), after=PAUSE)
    for y in (250, 150, 90):
        listing.send(finger(pygame.MOUSEMOTION, (100, y), touch))
    listing.send(finger(pygame.MOUSEBUTTONUP, (100, 90), touch))
    assert [key for key in listing.usable if isinstance(key, int)] == [3, 4, 5, 6, 7]
    assert listing.scene.chosen == []
    tap(listing, 7)
    assert listing.scene.chosen == [7]


def test_a_list_follows_the_focus_to_its_end(listing):
    visited = []
    for _ in range(21):
        listing.press(pygame.K_DOWN, after=0)
        visited.append(listing.app.focus.focused)
    assert visited == [*range(20), "below"]


def test_a_long_press_explains_and_does_not_press():
    driver = Driver(at_auction(), SIZE)
    about = driver.frame.find("limit").tip().text
    tap(driver, "limit", LONG_PRESS + 0.1)
    driver.wait()
    assert about in driver.texts
    assert not driver.scene.draft.sets_limit
    tap(driver, "limit")
    driver.wait()
    assert driver.scene.draft.sets_limit
    assert about not in driver.texts


def test_a_finger_steps_to_a_small_field_of_a_long_ring():
    driver = Driver(position("free move", LONG, 80), SIZE)
    here = driver.table.shown.fields[driver.question.seat]
    tap(driver, ("player", 0))
    tap(driver, ("step", 1))
    assert audit(driver, SIZE, lambda: shaded(driver)) == []
    tap(driver, "go")
    assert Go((here + 2) % 80) in driver.moves


@pytest.mark.parametrize("language", ["en", "de", "nl"])
def test_a_finger_gets_the_screens_keyboard_where_real_keys_work_too(language):
    driver = Driver(at_auction(), SIZE, language=language, larger_text=True)
    tap(driver, "amount")
    assert audit(driver) == []
    tap(driver, "typed")
    driver.type("350000")
    driver.press(pygame.K_RETURN)
    assert driver.scene.draft.amount.amount == 350_000
