"""A player who clicks, presses and types at random."""

import pygame

from tests.ui.driver import key_event, left_button, plainly

KEYS = (
    *(pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_F11, pygame.K_a),
)
LEAVING = ("leave", "quit")
SIZES = ((640, 360), (512, 384), (700, 300), (333, 401))


def fidget(driver, rng):
    width, height = driver.frame.surface.size
    spot, luck = (rng.randrange(-5, width + 5), rng.randrange(-5, height + 5)), rng.random()
    pause = rng.choice((0, 0.05, 0.7, 0.7))
    harmless = [key for key in driver.usable if key not in LEAVING]
    if luck < 0.45 and harmless:
        driver.click(rng.choice(harmless), rng.uniform(0.1, 0.9), pause)
    elif luck < 0.55:
        driver.click_at(spot, pause)
    elif luck < 0.6:
        driver.send(left_button(rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), spot))
    elif luck < 0.7:
        driver.point_at(spot)
        driver.wait()
        driver.wheel(rng.choice((-30, -1, 1, 30)))
    elif luck < 0.9:
        driver.press(rng.choice(KEYS), rng.choice((0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)), pause)
    elif luck < 0.92:
        driver.send(key_event(pygame.KEYDOWN, rng.choice(KEYS)), pygame.Event(pygame.WINDOWFOCUSLOST))
    elif luck < 0.99:
        driver.type(rng.choice(("5", "0000", "-", "é", "\u200b", " ")))
    else:
        driver.resize(rng.choice(SIZES))


def shows_all_its_strokes(driver):
    return driver.picture() == plainly(driver.frame.commands, driver.frame.surface.size)
