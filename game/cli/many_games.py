"""What the commands that play many games share: their numbers and their progress bar."""

import argparse
import sys
import time
from contextlib import suppress

from game.cli.each_file import plain
from game.text.translator import Translator

COUNTS = range(1, 10**9 + 1)
JOBS = range(1, 257)
SEEDS = range(-(10**39), 10**39 + 1)
BAR = 24


def whole_number(words: Translator, legal: range, text: str) -> int:
    with suppress(ValueError):
        if int(text) in legal:
            return int(text)
    key = "bad_seed" if legal is SEEDS else "bad_number"
    raise argparse.ArgumentTypeError(words(f"command.simulate.{key}", least=legal[0], most=legal[-1]))


class ProgressLine:
    """One line on standard error, if that is a terminal."""

    def __init__(self, words: Translator, games: int) -> None:
        self._words, self._games = words, games
        self._due, self._width = 0.0, 0
        self._wanted = bool(sys.stderr and sys.stderr.isatty())
        self.show(0)

    def show(self, done: int) -> None:
        if self._wanted and time.monotonic() >= self._due:
            bar = ("#" * (BAR * done // self._games)).ljust(BAR, "-")
            line = plain(self._words("command.simulate.progress", bar=bar, done=done, games=self._games))
            self._due, self._width = time.monotonic() + 0.1, len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._width:
            print(f"\r{' ' * (self._width + len('^C'))}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
