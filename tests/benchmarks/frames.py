"""The cost of every frame of a whole game, in full-screen blits."""

from collections import defaultdict
from statistics import median

import pygame

from game.ui.table.animations.base import Animation
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.meters import clock
from tests.benchmarks.player import Player, open_window
from tests.benchmarks.scenarios import SCENARIOS

ANIMATED, SCENE, QUESTION = 15, 200, 60
_BLIT_EVERY = 20


class TimedPlayer(Player):
    def __init__(self, surface):
        super().__init__(surface)
        self.picture = surface.copy()
        self.picture.fill("darkgreen")
        self.screen = self.picture.copy()
        self.blits, self.scenes, self.questions = [], [], []
        self.animations = defaultdict(list)
        self.frames = 0
        self.app.step(0)  # the very first frame is part of the start-up figure

    def tick(self, events=(), action=None):
        stack = self.app.stack
        changes, bottom, asked, start = stack.changes, stack.scenes[0], self.question(), clock()
        drawn = self.show(events, action)
        cost, name = clock() - start, type(stack.top).__name__
        self.rest()
        if not drawn:
            return
        if stack.scenes[0] is bottom and self.question() not in (None, asked):
            self.questions.append((cost, name))
        elif stack.changes != changes:
            self.scenes.append((cost, name))
        elif isinstance(stack.top, Animation):
            self.animations[name].append(cost)
        self.frames += 1
        if self.frames % _BLIT_EVERY == 0:
            start = clock()
            self.screen.blit(self.picture)
            self.blits.append(clock() - start)

    def question(self):
        return getattr(self.app.stack.scenes[0], "question", None)

    def figures(self):
        blit = median(self.blits)
        dearest = max((percentile(costs, 0.99), name) for name, costs in self.animations.items())
        for title, (cost, name), aim in (
            ("an animated frame, 99th percentile", dearest, ANIMATED),
            ("the first frame of a scene", max(self.scenes), SCENE),
            ("the first frame of a question", max(self.questions), QUESTION),
        ):
            remark = f"{cost * 1000:.1f} ms in {name}; a blit is {blit * 1000:.2f} ms"
            yield Figure(title, cost / blit, aim, "blits", remark)


def measure(index):
    scenario, display = SCENARIOS[index], open_window()
    player = TimedPlayer(display.surface)
    player.play(scenario, scenario.seed)
    pygame.quit()
    return list(player.figures())
