"""Somebody at the window, who looks before clicking."""

import random

import pygame

from game.api import Record, Seat
from game.storage.settings import Settings
from game.text.translator import Translator
from game.ui.app.application import App
from game.ui.app.launch import open_display
from game.ui.scenes.navigation import open_table
from game.ui.scenes.results.results import ResultsScene
from game.ui.table.animations.base import Animation

SIZE = (1920, 1080)
FRAME = 1 / 60
PAUSE = 1.0
NAMES = ("Anna", "Bram", "Carla", "Daan")


def open_window():
    """The game's own window, at full HD even on a smaller desktop."""
    display = open_display("Benchmark", Settings())
    display.window.size = SIZE
    display.events()
    assert display.surface.size == SIZE, f"the window is {display.surface.size}, not {SIZE}"
    return display


class Player:
    """The app's time is simulated: frames follow each other without the sleep in between."""

    def __init__(self, surface, speed="normal"):
        self.app = App(surface, Settings(speed=speed), Translator())

    def tick(self, events=(), action=None):
        self.show(events, action)
        self.rest()

    def rest(self):
        self.app.use_spare_time()

    def show(self, events=(), action=None):
        """`action` stands in for a click, and belongs to the frame as the click would."""
        if action:
            action()
        return self.app.step(FRAME, events)

    def pause(self):
        for _ in range(round(PAUSE / FRAME)):
            self.tick()

    def point(self, key):
        spot = self.app.frame.at(self.app.frame.find(key).box.center)
        self.tick([pygame.Event(pygame.MOUSEMOTION, pos=spot)])
        return spot

    def click(self, key):
        self.pause()
        spot = self.point(key)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.tick([pygame.Event(kind, pos=spot, button=pygame.BUTTON_LEFT)])

    def escape(self):
        self.pause()
        self.tick([pygame.Event(kind, key=pygame.K_ESCAPE, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)])

    def sit_down(self, scenario, seed):
        """From the menu, through the set-up, to the table. Its Start button would pick a seed of its own."""
        self.tick()
        self.click(("play", scenario.game))
        self.click(("length", "full"))
        self.pause()
        self.point("start")
        record = Record(self.app.stack.top.board, tuple(map(Seat, NAMES)), seed)
        self.tick(action=lambda: open_table(self.app, record))
        return self.app.stack.scenes[0]

    def await_question(self, table):
        """Returns None when the game is over."""
        while isinstance(self.app.stack.top, Animation) or not table.question:
            if isinstance(self.app.stack.top, ResultsScene):
                return None
            self.tick()
        return table.question

    def look_around(self, table):
        """Open and close the pause menu and each of the table's tools."""
        for key in ("log", *(tool.key for tool in table.tools())):
            self.click(key)
            self.escape()
        self.escape()
        self.escape()

    def play(self, scenario, seed):
        """One whole game, from the menu back to the menu."""
        table, rng = self.sit_down(scenario, seed), random.Random(seed)
        self.await_question(table)
        self.look_around(table)
        while question := self.await_question(table):
            move = scenario.move(question, rng)
            self.pause()
            self.tick(action=lambda move=move: table.answer(move))
        self.click("home")
