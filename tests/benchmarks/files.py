"""Whether large files freeze the window: ten times the usual board and library, against the usual."""

import os
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame
from PIL import Image

from game.formats.bundles.packing import pack
from game.storage.settings import Settings
from game.ui.app.launch import open_display
from game.ui.core import background_task
from game.ui.kit.busy import Busy
from tests.benchmarks.figures import Figure
from tests.benchmarks.meters import afresh, resident_megabytes
from tests.packages import written
from tests.ui.driver import FRAME, REAL_PATIENCE, Driver

PHOTOS, BOARDS, CARDS = 8, 20, 100  # the usual
MOST_WAIT, MOST_MEGABYTES = 200, 400


class TimedDriver(Driver):
    """Notes the longest step of the app, in wall time: an input would have waited so long."""

    def __init__(self):
        open_display("", Settings())
        background_task.PATIENCE = REAL_PATIENCE
        self.longest = self.memory = 0
        super().__init__(size=(1920, 1080), muted=True)
        self.app.draw()
        step = self.app.step

        def timed(*arguments):
            began = time.perf_counter()
            step(*arguments)
            self.longest = max(self.longest, 1000 * (time.perf_counter() - began))
            self.memory = max(self.memory, resident_megabytes())

        self.app.step = timed

    def rest(self, frames=45):
        while frames > 0 or isinstance(self.scene, Busy):
            self.wait(FRAME)
            time.sleep(FRAME)
            frames -= 1

    def clicks(self, *keys):
        for key in keys:
            self.click(key)
            self.rest()

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.rest()


def photo_package(folder, count):
    rng, fields = random.Random(1), []
    for number in range(count):
        small = Image.frombytes("RGB", (120, 90), rng.randbytes(120 * 90 * 3))
        small.resize((1920, 1440), Image.Resampling.BICUBIC).save(folder / f"{number}.jpg")
        fields.append(f"      - {{casino: Place {number}, colour: red, picture: {number}.jpg}}\n")
    text = "extends: classic\ntrack:\n  - area: dice\n    fields:\n" + "".join(fields)
    return written(folder, {"photos.casino": pack(written(folder, {"photos.yaml": text}))})


def photos(folder):
    driver = TimedDriver()
    driver.drop(folder / "photos.casino")
    driver.clicks("edit", ("field", 1), ("colour", "blue"), "undo", "name")
    driver.type("Mill")
    driver.rest()
    driver.press(pygame.K_RETURN)
    memory = driver.memory
    driver.clicks("send", "cancel", "back", "use", "start")
    driver.app.home()
    driver.rest()
    driver.clicks("continue")
    return driver.longest, memory


def boards(folder, count):
    text = Path("boards/home_town.yaml").read_text("utf-8")
    written(folder / "home" / "boards", {f"{number}/a.yaml": text for number in range(count)})
    driver = TimedDriver()
    driver.clicks("workshop", "more", "copy", "use")
    return (driver.longest,)


def dense_text(cards):
    card = "    - {text: A card, does: [{pay: {amount: 50000, to: cashbox}}, {move: {by: 2}}]}\n"
    decks = (f"  deck_{number}:\n{card * 100}" for number in range(cards // 100))
    return "extends: lunch_break\ndecks:\n" + "".join(decks)


def dense(folder, cards, is_edited):
    driver = TimedDriver()
    driver.drop(written(folder, {"dense.yaml": dense_text(cards)}))
    driver.clicks("edit", *[("colour", "blue"), "undo"] * is_edited)
    return (driver.longest,)


def in_a_new_folder(part, *arguments, package=0):
    with TemporaryDirectory() as folder:
        os.environ["CASINO_ROYAL_HOME"] = f"{folder}/sender"
        if package:
            photo_package(Path(folder), package)
        os.environ["CASINO_ROYAL_HOME"] = f"{folder}/home"
        return afresh(part, Path(folder), *arguments)


def measure():
    home = os.environ["CASINO_ROYAL_HOME"]
    for name, run in (
        (f"{10 * PHOTOS} photos", lambda times: in_a_new_folder(photos, package=times * PHOTOS)),
        (f"{10 * BOARDS} boards", lambda times: in_a_new_folder(boards, times * BOARDS)),
        (f"editing {10 * CARDS:,} cards", lambda times: in_a_new_folder(dense, times * CARDS, True)),
        ("opening 1 MB of YAML", lambda times: in_a_new_folder(dense, times * 12 * CARDS, False)),
    ):
        (usual, *usual_memory), (large, *memory) = run(1), run(10)
        yield Figure(f"{name}: longest wait", large, MOST_WAIT, "ms", f"{large / usual:.1f}× a tenth of it")
        if memory:
            remark = f"{memory[0] / usual_memory[0]:.1f}× a tenth of it"
            yield Figure(f"{name}: memory up to the editor", memory[0], MOST_MEGABYTES, "MB", remark)
    os.environ["CASINO_ROYAL_HOME"] = home
