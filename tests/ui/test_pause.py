"""The pause menu, and the settings behind it."""

import pygame
import pytest

from game.storage.settings import load_settings
from game.text.catalogue import languages
from game.ui.core.theme import Height
from game.ui.kit.buttons import Button
from tests.ui.driver import Driver
from tests.ui.legibility import audit
from tests.ui.royal import record


def test_escape_leads_back_from_the_settings_one_page_at_a_time():
    driver = Driver(record())
    asking = driver.scene
    driver.press(pygame.K_ESCAPE)
    assert driver.usable == ["resume", "seats", "last round", "count now", "settings", "keys", "leave"]
    driver.click("settings")
    assert driver.shows("SettingsScene")
    driver.press(pygame.K_ESCAPE)
    assert driver.shows("Pause")
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is asking


def test_the_music_has_a_volume_of_its_own():
    driver = Driver(volume=70, muted=True)
    driver.click("settings")
    driver.drag("music_volume", 0.5, -0.2)
    saved = load_settings()
    assert (saved.music_volume, saved.volume, saved.muted) == (0, 70, False)


@pytest.mark.parametrize("language", languages())
def test_nine_entries_and_the_settings_are_legible_in_larger_text(language):
    driver = Driver(record(), size=(1280, 720), language=language, larger_text=True)
    driver.press(pygame.K_ESCAPE)
    driver.scene.more = lambda: [Button(key, driver.app.words("seats.title"), print) for key in range(5)]
    assert audit(driver) == []
    assert len(driver.usable) == 9
    driver.click("settings")
    assert audit(driver) == []


def test_a_switch_keeps_its_key_and_turns_both_ways():
    driver = Driver()
    driver.click("settings")
    for wanted in (True, False):
        driver.click("reduced_motion")
        assert load_settings().reduced_motion is wanted


def test_a_short_notice_leaves_the_strip_free_and_soon_goes():
    driver = Driver()
    driver.app.notify("Done.")
    driver.wait(0)
    (notice,) = (text for text in driver.frame.texts_drawn if text.text == "Done.")
    assert notice.box.top > Height.STRIP
    driver.wait(4)
    assert not driver.says("Done.")
