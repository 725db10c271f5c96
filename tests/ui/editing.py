"""A player in the editor, on a copy of a shipped board."""

import pygame

from game.api import load_board
from game.formats.boards import shipped_boards
from game.storage.library import read_board_file
from game.ui.scenes.workshop.managing import copy_of
from tests.ui.driver import PAUSE, SMALL, Driver, left_button

FIRST = "track", 0, "fields", 1


class Editing(Driver):
    def __init__(self, name="lunch_break", size=SMALL, **settings):
        super().__init__(size=size, **settings)
        self.frame.find("workshop").action()  # test_workshop.py takes this way by mouse
        copy = copy_of(self.app.words, read_board_file(shipped_boards()[name]))
        self.scene.edit(read_board_file(copy))
        self.wait(0)
        assert self.shows("Editor")
        self.path = self.scene.state.document.path

    @property
    def board(self):
        return load_board(self.path)

    def reach(self, key):
        for turn in (99, *[-2] * 40):
            if self.frame.find(key):
                return key
            self.point(("page", "bar"))
            self.wheel(turn)
        raise AssertionError(f"{key} is not on the page")

    def choose(self, key, label):
        self.click(self.reach(key))
        box = next(
            text.box for text in reversed(self.frame.texts_drawn) if text.text.replace("\xa0", " ") == label
        )
        self.click_at((box.centerx * self.frame.scale, box.centery * self.frame.scale))

    def write(self, key, text):
        """Replace what a box of several lines holds, and leave it."""
        self.click(self.reach(key))
        self.press(pygame.K_a, pygame.KMOD_LCTRL)
        self.type(text)
        self.press(pygame.K_ESCAPE)

    def type_other(self, key, text):
        self.click(self.reach(key))
        self.fill("other", text)

    def carry(self, key, pixel):
        self.send(left_button(pygame.MOUSEBUTTONDOWN, self.pixel(key)), after=PAUSE)
        self.point_at(pixel)
        self.send(left_button(pygame.MOUSEBUTTONUP, pixel))

    def drop(self, path, key):
        self.point(key)
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def rewrite(self, old, new):
        self.path.write_text(self.path.read_text("utf-8").replace(old, new), "utf-8")
        for _ in range(3):
            self.wait(0.1)
