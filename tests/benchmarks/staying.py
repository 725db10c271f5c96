"""What it costs to leave the game open: the processor while it waits, and memory over many games."""

import time
from statistics import linear_regression, mean

import pygame

from game.ui.app.launch import run
from tests.benchmarks.figures import Figure
from tests.benchmarks.meters import resident_megabytes
from tests.benchmarks.player import Player, open_window
from tests.benchmarks.scenarios import SCENARIOS

_WAIT = 3
_ROUNDS = 6
_LEVEL = 5  # megabytes in five games


def waiting():
    """The real loop, from the moment that a game asks its first question."""
    display = open_window()
    player = Player(display.surface)
    player.await_question(player.sit_down(SCENARIOS[0], SCENARIOS[0].seed))
    pygame.time.set_timer(pygame.QUIT, _WAIT * 1000, loops=1)
    busy, start = time.process_time(), time.perf_counter()
    run(player.app, display)
    share = (time.process_time() - busy) / (time.perf_counter() - start)
    return [Figure("waiting for a player", 100 * share, 8, "%", f"of a core, over {_WAIT} s")]


class HastyPlayer(Player):
    """Waits only as long as the guard against double clicks demands, and for the preloading."""

    most = 0

    def pause(self):
        self.app.step(1)
        while self.app.preloads:
            self.tick()
        self.most = max(self.most, resident_megabytes())


def memory():
    display = open_window()
    player, course = HastyPlayer(display.surface, "instant"), []
    games = [(one, seed) for one in SCENARIOS for seed in one.rematches]
    for scenario, seed in games * _ROUNDS:
        player.play(scenario, seed)
        course.append(resident_megabytes())
    # The first round fills the caches. Single games differ by two screens' worth, so growth is a trend.
    rounds = [mean(course[at : at + len(games)]) for at in range(len(games), len(course), len(games))]
    growth = linear_regression(range(len(rounds)), rounds).slope
    after = "after each: " + " ".join(f"{size:.0f}" for size in course)
    played = f"over {len(course) - len(games)} games, and {len(games)} before them that fill the caches"
    return [
        Figure("resident memory, at most", max(player.most, *course), 300, "MB", played),
        Figure("steady growth, in five games", growth, _LEVEL, "MB", after),
    ]
