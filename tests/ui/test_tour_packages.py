"""Sending a tour from the window, and taking one in."""

import pygame

from game.storage.tours import own_tours
from tests.test_tour_packages import WEEKEND, packed
from tests.ui.driver import Driver


def drop(driver, path):
    driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.wait()


def test_a_dropped_tour_opens_its_map_takes_a_new_version_and_is_sent_on(tmp_path):
    driver = Driver()
    drop(driver, packed(tmp_path))
    key = driver.scene.tour.key
    assert driver.says("Ostend")
    drop(driver, packed(tmp_path))
    assert len(own_tours()) == 1
    drop(driver, packed(tmp_path, WEEKEND.replace("Calm", "Stormy")))
    driver.click("replace")
    assert driver.says("Stormy")
    assert driver.scene.tour.key == key
    driver.click("tours")
    driver.click(("send", 1))
    assert driver.says("pier.png")
    driver.click("make")
    assert driver.says("Weekend.casino")
