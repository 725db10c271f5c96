"""Whether the guest book opens as quickly with 5,000 games as with 50."""

import os
import random
import time
from statistics import median
from tempfile import TemporaryDirectory

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from game.analysis.guest_book.counting import FinishedGame
from game.analysis.guest_book.feats import FEATS
from game.analysis.guest_book.upkeep import count_games
from game.storage.guest_book import BookFiles, Mark
from game.storage.settings import Settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.scenes.guest_book.guest_book import GuestBookScene
from tests.benchmarks.figures import Figure
from tests.people import page

NAMES = ("ann", "bob", "cy", "di", "ed", "flo")
FEW, MANY, ROUNDS = 50, 5000, 15


def game(number, rng):
    names = rng.sample(NAMES, 4)
    people = [
        page(
            name,
            NAMES.index(name),
            number,
            games=1,
            wins=int(place == 0),
            marks=[Mark(number, f"{number:016}", f"{number:028}.yaml", place, 30, rng.randrange(30))],
            stickers={rng.choice(FEATS): number},
            met={other: 1 for other in names if other != name},
            beat=dict.fromkeys(names[place + 1 :], 1),
        )
        for place, name in enumerate(names)
    ]
    return FinishedGame(f"{number:016}", people)


def app_with(games, home):
    os.environ["CASINO_ROYAL_HOME"], rng = home, random.Random(1)
    for first in range(0, games, FEW):
        count_games(BookFiles(), [game(number, rng) for number in range(first, first + FEW)])
    return App(pygame.Surface((1920, 1080)), Settings(muted=True), Translator())


def opening(app):
    """From the click to the first frame, with the pictures already drawn once."""
    app.home()
    app.draw()
    began = time.process_time()
    app.stack.push(GuestBookScene(app))
    app.draw()
    return time.process_time() - began


def measure():
    home = os.environ["CASINO_ROYAL_HOME"]
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        apps = app_with(FEW, one), app_with(MANY, other)
        few, many = map(median, zip(*([opening(app) for app in apps] for _ in range(ROUNDS)), strict=True))
    os.environ["CASINO_ROYAL_HOME"] = home
    yield Figure(
        f"opening with {MANY:,} games",
        many / few,
        1.25,
        f"× with {FEW}",
        f"{1000 * many:.1f} ms against {1000 * few:.1f}",
    )
