"""A name is text, whatever it holds."""

from dataclasses import replace

import pygame
import pytest

from game.api import Seat
from game.ui.core.text.fonts import can_draw
from tests.ui.driver import Driver
from tests.ui.royal import at_auction

VISIBLE = ["<img src=x>", "pygame-gui.OK", "{seat}", "%s {0} {", "&amp;", "王小明", "Zoë"]
INVISIBLE = ["\0", "\ud800", "\u200b", "\u00ad", "\u200d", "\ufe0f", "\u0301", "\n"]
EMOJI = ["🎲", "👩\u200d👩\u200d👧", "♠\ufe0f"]


@pytest.fixture(params=["typed", "pasted"])
def enter(request, monkeypatch):
    def enter(driver, seat, name):
        driver.click(("name", seat))
        if request.param == "typed":
            driver.type(name)
        else:
            monkeypatch.setattr(pygame.scrap, "get_text", lambda: name)
            driver.press(pygame.K_v, pygame.KMOD_LCTRL)
        driver.wait()
        driver.press(pygame.K_RETURN)

    return enter


def names_at_the_table(names, enter):
    driver = Driver()
    driver.click(("play", "casino_royal"))
    for seat, name in enumerate(names):
        if seat >= 3:
            driver.click("add")
        enter(driver, seat, name)
    driver.click("start")
    assert driver.settle()
    seated = driver.table.match.record.names[: len(names)]
    driver.resize()
    for name, guest in zip(seated, ("Ada", "Ben", "Cleo", "Daan"), strict=False):
        assert (name if can_draw(name) else guest) in driver.texts  # emoji depend on the system's fonts
    return seated


@pytest.mark.parametrize("names", [VISIBLE[:4], VISIBLE[4:]], ids=ascii)
def test_a_name_from_the_set_up_is_shown_as_it_was_entered(names, enter):
    assert names_at_the_table(names, enter) == names


@pytest.mark.parametrize("names", [INVISIBLE[:4], INVISIBLE[4:]], ids=ascii)
def test_a_name_with_nothing_to_see_counts_as_empty(names, enter):
    assert names_at_the_table(names, enter) == ["Ada", "Ben", "Cleo", "Daan"]


def test_emoji_are_kept_and_a_long_name_is_cut(enter):
    names = names_at_the_table([*EMOJI, "x" * 40], enter)
    assert names == ["🎲", "👩👩👧", "♠", "x" * 16]


@pytest.mark.parametrize("first", range(0, len(VISIBLE + INVISIBLE + EMOJI), 4))
def test_names_from_a_record_are_text_in_every_scene(first):
    names = ((VISIBLE + INVISIBLE + EMOJI) * 2)[first : first + 4]
    driver = Driver(replace(at_auction(), seats=tuple(map(Seat, names))))
    assert all(name in driver.texts for name in names if name in VISIBLE)
    for seat in range(4):
        driver.point_at(driver.pixel(("player", seat), 0.05))
        driver.wait()
        assert driver.table.words.name(seat).strip(), "nobody could tell whose question it is"
    driver.click("bid")
    assert driver.says(driver.table.words.name(driver.settle().seat))
