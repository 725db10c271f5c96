"""The cost of every frame of a whole game, in full-screen blits."""

from collections import defaultdict

import pygame

from game.ui.table.animations.base import Animation
from tests.benchmarks.figures import Figure, percentile
from tests.benchmarks.meters import BlitMeter, clock
from tests.benchmarks.player import Player, open_window
from tests.benchmarks.scenarios import SCENARIOS

ANIMATED, SCENE, QUESTION = 20, 300, 100


class TimedPlayer(Player):
    def __init__(self, surface):
        super().__init__(surface)
        self.blit = BlitMeter(surface.size)
        self.scenes, self.questions = [], []
        self.animations = defaultdict(list)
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
        self.blit.after_frame()

    def question(self):
        return getattr(self.app.stack.scenes[0], "question", None)

    def figures(self):
        blit = self.blit.seconds
        dearest = max((percentile(costs, 0.99), name) for name, costs in self.animations.items())
        for title, (cost, name), aim in (
            ("an animated frame, 99th percentile", dearest, ANIMATED),
            ("the first frame of a question", max(self.questions), QUESTION),
            ("the first frame of another scene", max(self.scenes), SCENE),
        ):
            remark = f"{cost * 1000:.1f} ms in {name}; a blit is {blit * 1000:.2f} ms"
            yield Figure(title, cost / blit, aim, "blits", remark)


def measure(index):
    scenario, display = SCENARIOS[index], open_window()
    player = TimedPlayer(display.surface)
    player.play(scenario, scenario.seed)
    pygame.quit()
    return list(player.figures())
