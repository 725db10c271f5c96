"""What the smoke test does in the window."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import pygame
from sandbox import Sandbox
from screen import PATIENCE, Failure, Screen, Twin, comes_true, virtual_screen, wait_for

from game.api import Match, Record, Refused, Seat, load_record
from game.storage.settings import Settings, SettingsStore
from game.ui.app import desktop

GAME = "casino_royal"
NAMES = ("山田太郎", "Jürgen", "שרה")  # the first and the last in scripts whose fonts are left out
# The way through the screens, by the controls' keys. Their places come from the twin.
SET_UP, FIRST_NAME, START, CONTINUE = ("play", GAME), ("name", 0), "start", "continue"
TO_A_REMIX, OPEN_THE_YAML, PLAY_THE_REMIX = (SET_UP, "boards", "remix"), "yaml", ("back", "use")
_PAINT = "#80ff00"  # a hue that the classic board lacks
_ROUNDS = 7


def answering(twin: Twin) -> Hashable:
    """A control that answers the question with one click."""
    usable = [one for one in twin.frame.controls if one.usable]
    return next(
        (one.key for one in usable if one.main),
        next((one.key for one in usable if one.key in twin.question.choices), None),
    )


class Evening:
    def __init__(self, program: Path, sandbox: Sandbox, screen: Screen) -> None:
        self.program, self.sandbox, self.screen, self.home = program, sandbox, screen, sandbox.home
        self.log = self.home / "log.txt"

    def twin(self, record: Record | None = None) -> Twin:
        return Twin(self.home, self.sandbox.scratch, record)

    def saves(self) -> set[Path]:
        return {*self.home.glob("saves/[!.]*.yaml")}

    def wait_for_dark(self) -> None:
        wait_for(
            "an empty screen", lambda: not any(pygame.transform.average_color(self.screen.picture())[:3])
        )

    @contextmanager
    def at_menu(self) -> Iterator[Twin]:
        """Ends with kill -9."""
        twin = self.twin()
        self.wait_for_dark()
        with self.sandbox.running(self.program) as process:
            try:
                shown = self.screen.showing(twin)
                wait_for("the menu", lambda: shown() or process.poll() is not None)
                if process.poll() is None:
                    yield twin
                if process.poll() is not None or self.log.exists():
                    raise Failure("the game met an error")
            except Failure as failure:
                picture = Path("smoke-failure.png").resolve()
                pygame.image.save(self.screen.picture(), picture)
                log = self.log.read_text("utf-8") if self.log.exists() else ""
                raise Failure(f"{failure}; the screen is in {picture}\n{log}") from None

    def start(self, twin: Twin) -> Path:
        before = self.saves()
        self.screen.click(twin, START, until=lambda: self.saves() - before)
        return (self.saves() - before).pop()

    def play(self, save: Path, answers: int) -> None:
        """The table is compared with its twin once. From then on, the save tells whether a click counted."""
        wait_for("the table", self.screen.showing(self._seated(at_rest(save))))
        deadline = time.monotonic() + PATIENCE * 2
        while answers:
            if time.monotonic() > deadline:
                raise Failure(f"the game does not go on after {read(save).moves}")
            answers -= self._answer(save)

    def _seated(self, record: Record) -> Twin:
        """The dice are the real game's, so the twin sits down afresh at what was saved."""
        twin = self.twin(record)
        twin.settle()
        return twin

    def _answer(self, save: Path) -> bool:
        record = at_rest(save)
        twin = self._seated(record)
        self.screen.press(twin.pixel(answering(twin)))
        return comes_true(lambda: len(read(save).moves) > len(record.moves), 6)

    def new_game_kill_and_continue(self) -> None:
        with self.at_menu() as twin:
            self.screen.click(twin, SET_UP)
            self.screen.click(twin, FIRST_NAME)
            self.screen.xdotool("search", "--name", "Casino Royal", "windowfocus", "--sync")
            self.screen.xdotool("key", "End", "x", "Return")
            twin.press(pygame.K_END)
            twin.type("x")
            twin.press(pygame.K_RETURN)
            save = self.start(twin)
            self.play(save, 5)
        before = read(save)
        if before.names != [f"{NAMES[0]}x", *NAMES[1:]]:
            raise Failure(f"the players are {before.names}")
        with self.at_menu() as twin:
            self.screen.click(twin, CONTINUE)
            self.play(save, 2)
        if self.saves() != {save} or read(save).moves[: len(before.moves)] != before.moves:
            raise Failure("Continue did not go on with the same save")

    def remix(self) -> None:
        opened = self.sandbox.user / "opened.txt"
        with self.at_menu() as twin:
            for key in TO_A_REMIX:
                self.screen.click(twin, key)
            self.screen.press(twin.pixel(OPEN_THE_YAML))
            wait_for("the text editor", lambda: opened.exists() and opened.read_bytes().count(b"\n") == 2)
            name, libraries = opened.read_text("utf-8").splitlines()
            if libraries != "unset":
                raise Failure(f"the editor was given LD_LIBRARY_PATH={libraries}")
            before = self.screen.share_of_hue(_PAINT)
            for board in (Path(name), *twin.home.glob("boards/*/*.yaml")):
                text = re.sub('red: "#.{6}"', f'red: "{_PAINT}"', board.read_text("utf-8"))
                board.write_text(text.replace("Bahamas", "Zwolle"), "utf-8")
            # The twin is no guide here: the verdict comes from games that are still being played.
            wait_for("the edited board", lambda: self.screen.share_of_hue(_PAINT) > before + 0.001)
            for key in PLAY_THE_REMIX:
                self.screen.click(twin, key)
            save = self.start(twin)
            self.play(save, 1)
        if "Zwolle" not in save.read_text("utf-8"):
            raise Failure("the game is not on the edited board")

    def damaged_copy(self) -> None:
        copy = shutil.copytree(self.program.parent, self.sandbox.scratch / "damaged", symlinks=True)
        library = next(copy.rglob("pygame_ce.libs"))
        library.chmod(0o755)
        next(library.glob("libSDL2_ttf*")).unlink()
        with self.sandbox.running(copy / self.program.name, output=subprocess.DEVNULL):
            wait_for("the log", self.log.exists)
            # Without a window manager, the box is found by its title but not by its process.
            wait_for("a box", lambda: self.screen.xdotool("search", "--onlyvisible", "--name", "Casino"))
        self.log.unlink()

    def first_frames(self, root: Path) -> str:
        """By turns, from starting the process until the menu is on the screen."""
        shown, bytecode = self.screen.showing(self.twin()), self.sandbox.scratch / "bytecode"
        environment = self.sandbox.environment | {"PYTHONPYCACHEPREFIX": str(bytecode)}

        def seconds(*command: str | Path) -> float:
            self.wait_for_dark()
            began = time.perf_counter()
            with subprocess.Popen(command, cwd=root, env=environment) as process:
                try:
                    wait_for("the menu", shown, pause=0.005)
                    return time.perf_counter() - began
                finally:
                    process.kill()

        rounds = [(seconds(self.program), seconds(sys.executable, "-m", "game")) for _ in range(1 + _ROUNDS)]
        packaged, source = map(median, zip(*rounds[1:], strict=True))  # the first round compiles
        return f"First frame: {packaged:.2f} s against {source:.2f} s from source, {packaged / source:.2f}x"


def read(save: Path) -> Record:
    for _ in range(20):
        with suppress(Refused):  # it may be in the middle of a move
            return load_record(str(save))
        time.sleep(0.1)
    return load_record(str(save))


def at_rest(save: Path) -> Record:
    """Once the game has thrown all that is due, and asks somebody."""
    wait_for("a question", lambda: (asked := Match(read(save)).state.question) and not asked.by_chance)
    return read(save)


@contextmanager
def evening(program: Path, sandbox: Sandbox) -> Iterator[Evening]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", CASINO_ROYAL_HOME=str(sandbox.home))
    desktop.show = lambda path: None  # the twins open no editor
    seats = tuple(Seat(name, None, token) for token, name in enumerate(NAMES))
    SettingsStore().merge(Settings(), Settings(speed="instant", seats={GAME: seats}))
    sandbox.hand_over()
    with virtual_screen(sandbox.scratch) as screen:
        # Xvfb's OpenGL is slow.
        sandbox.environment |= {"DISPLAY": screen.display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        yield Evening(program, sandbox, screen)
