"""Wiping only what a beat has reached leaves no traces."""

import random

import pygame
import pytest

from game.files.records import Record
from game.files.seats import Seat
from game.files.shelf import shelf
from game.ui.scenes.beat import Beat
from game.ui.scenes.games import open_table
from game.ui.scenes.results import Results
from tests.benchmarks.player import NAMES, Player
from tests.benchmarks.scenarios import SCENARIOS


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario.game)
def test_a_beat_looks_as_if_it_were_drawn_afresh(scenario):
    surface, rng = pygame.Surface((480, 270)), random.Random(scenario.seed)
    app = Player(surface).app
    table = open_table(app, Record(shelf(scenario.game)[0].board, tuple(map(Seat, NAMES)), scenario.seed))
    seen = []
    while not isinstance(scene := app.stack.top, Results):
        if not isinstance(scene, Beat) and table.question:
            table.answer(scenario.move(table.question, rng))
        app.step(0.1)
        if app.stack.top is scene and isinstance(scene, Beat) and seen.count(type(scene)) < 60:
            seen.append(type(scene))
            wiped = pygame.image.tobytes(surface, "RGB")
            app._still.forget()
            app.screen.forget()
            app.draw()
            assert wiped == pygame.image.tobytes(surface, "RGB"), f"{type(scene).__name__} at {scene.t}"
