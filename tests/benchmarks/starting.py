"""From starting Python to the first frame, against a bare pygame_gui window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.figures import Figure

_ROUNDS = 5
# Both programs are cut short as soon as they have shown a frame. The desktop must not shrink the window.
_UNTIL_SHOWN = """
import os, pygame
class Window(pygame.Window):
    def __init__(self, title="", size=None, *place, hidden=False, **options):
        super().__init__(title, size if hidden else (1920, 1080), *place, hidden=hidden, **options)
    size = property(pygame.Window.size.__get__, lambda self, size: None)
    def flip(self):
        super().flip()
        os._exit(42 if self.get_surface().size == (1920, 1080) else 1)
pygame.Window = Window
"""
_GAME = """
from game.__main__ import start
start()
"""
_BARE = """
import pygame_gui
pygame.display.init()
pygame.font.init()
window = pygame.Window("Bare", (1920, 1080))
surface = window.get_surface()
manager = pygame_gui.UIManager(surface.size)
pygame_gui.elements.UIButton(pygame.Rect(20, 20, 200, 50), "Play", manager)
manager.update(0)
manager.draw_ui(surface)
window.flip()
"""


def _seconds(program, bytecode):
    # Both keep their bytecode, as they do for a player, whatever this shell says.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    command, start = [sys.executable, "-c", _UNTIL_SHOWN + program], time.perf_counter()
    status = subprocess.call(command, cwd=Path(__file__).parents[2], env=environment)
    assert status == 42, "the program ended without showing a frame at 1920×1080"
    return time.perf_counter() - start


def measure():
    with TemporaryDirectory() as bytecode:
        rounds = [(_seconds(_GAME, bytecode), _seconds(_BARE, bytecode)) for _ in range(1 + _ROUNDS)]
    game, bare = map(median, zip(*rounds[1:], strict=True))  # the first round compiles
    return [Figure("start to first menu frame", game / bare, 6, "x", f"{game:.2f} s against {bare:.2f} s")]
