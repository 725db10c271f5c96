"""The cost of every frame of a whole game, in full-screen blits."""

from collections import defaultdict
from statistics import median

import pygame

from game.ui.table.animations.base import Animation
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.meters import clock
from tests.benchmarks.player import FRAME, Player, open_window
from tests.benchmarks.scenarios import SCENARIOS

ANIMATING, OPENING = 3, 15
_BLIT_EVERY = 20


class TimedPlayer(Player):
    def __init__(self, surface):
        super().__init__(surface)
        self.picture = surface.copy()
        self.picture.fill("darkgreen")
        self.screen = self.picture.copy()
        self.blits, self.openings, self.answers = [], [], []
        self.idle, self.with_preloading = [], []
        self.animations = defaultdict(list)
        self.frames = 0
        self.app.step(0)  # the very first frame is part of the start-up figure

    def tick(self, events=(), action=None):
        stack = self.app.stack
        changes, start = stack.changes, clock()
        drawn = self.show(events, action)
        cost, name = clock() - start, type(stack.top).__name__
        self.rest()
        (self.with_preloading if drawn else self.idle).append((clock() - start, name))
        if not drawn:
            return
        if stack.changes != changes:
            self.openings.append((cost, name))
        elif isinstance(stack.top, Animation):
            self.animations[name].append(cost)
        else:
            self.answers.append((cost, name))
        self.frames += 1
        if self.frames % _BLIT_EVERY == 0:
            start = clock()
            self.screen.blit(self.picture)
            self.blits.append(clock() - start)

    def figures(self):
        blit = median(self.blits)
        for name, costs in sorted(self.animations.items()):
            high = percentile(costs, 0.99)
            remark = f"{high * 1000:.1f} ms; median {median(costs) * 1000:.1f} ms; {len(costs)} frames"
            yield Figure(f"{name}, 99th percentile", high / blit, ANIMATING, "blits", remark)
        for title, frames in (
            ("worst frame when a scene opens", self.openings),
            ("worst other frame of a still scene", self.answers),
            ("worst idle frame, with its chores", self.idle),
        ):
            cost, name = max(frames)
            remark = f"{cost * 1000:.1f} ms in {name}; a blit is {blit * 1000:.2f} ms"
            yield Figure(title, cost / blit, OPENING, "blits", remark)
        # Chores fill a share of real time, and must not hold up the next frame.
        cost, name = max(self.with_preloading)
        remark = f"{cost * 1000:.1f} ms in {name}"
        yield Figure("worst drawn frame, with its chores", cost / FRAME, 1, "frames", remark)


def measure(index):
    scenario, display = SCENARIOS[index], open_window()
    player = TimedPlayer(display.surface)
    player.play(scenario, scenario.seed)
    pygame.quit()
    return list(player.figures())
