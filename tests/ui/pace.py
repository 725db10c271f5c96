"""How long a seeded game takes at normal speed, in the app's own time, and how often it must be clicked."""

from random import Random

from game.api import Record, Seat
from game.bots import bot
from game.formats.boards import load_board
from tests.ui.driver import FRAME, Driver
from tests.ui.royal import NAMES, choose, give

TINY = (160, 90)


def four_people(seed):
    return Record(load_board("classic"), tuple(map(Seat, NAMES)), seed)


def seconds_of(seed):
    """The people decide at once, as `steady` would, and skip nothing."""
    driver, rng, frames = Driver(four_people(seed), TINY, speed="normal", muted=True), Random(seed), 0
    with driver.unseen():
        while not driver.finished:
            if driver.asks:
                driver.table.answer(bot("steady", "casino_royal")(driver.table.match.state, rng))
            driver.wait(FRAME)
            frames += 1
    return frames * FRAME


def clicks_of(seed):
    driver, rng, clicks = Driver(four_people(seed), TINY, speed="normal", muted=True), Random(seed), []
    click_at = driver.click_at
    driver.click_at = lambda *how: clicks.append(click_at(*how))
    while not driver.finished:
        with driver.unseen():
            question = driver.settle()
        if question:
            driver.app.draw()
            give(driver, choose(question, rng))
    return len(clicks)
