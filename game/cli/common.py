"""What several commands share: going through files, reading numbers, and a progress bar."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

from game import clock
from game.formats.reading.problems import Refused
from game.text.problems import report
from game.text.translator import Translator

COUNTS = range(1, 10**9 + 1)
JOBS = range(1, 257)
SEEDS = range(-(10**39), 10**39 + 1)
BAR = 24


def add_json(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("--json", action="store_true", help=words("command.json"))


def each_file(files: Sequence[str], as_json: bool, words: Translator, answer: Callable[[str], object]) -> int:
    status = 0
    for file in files:
        try:
            result = answer(file)
        except Refused as refused:
            status, error = 1, plain(report(words, refused))
            if not as_json:
                print(error, file=sys.stderr)
                continue
            first = refused.problems[0]
            move = {} if first.move is None else {"move": first.move}
            result = {"error": error, "line": first.place.line, **move}
        print(json.dumps(result) if as_json else plain(str(result)))
    return status


def plain(text: str) -> str:
    """Replace no-break spaces, which would hide `DM 50,000` from a search in a terminal."""
    return text.replace("\u00a0", " ")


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
        if self._wanted and clock.steady() >= self._due:
            bar = ("#" * (BAR * done // self._games)).ljust(BAR, "-")
            line = plain(self._words("command.simulate.progress", bar=bar, done=done, games=self._games))
            self._due, self._width = clock.steady() + 0.1, len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._width:
            print(f"\r{' ' * (self._width + len('^C'))}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
