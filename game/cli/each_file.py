"""Commands that take several files: one refused file does not stop the others."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence

from game.formats.reading.problems import Refused
from game.text.problems import report
from game.text.translator import Translator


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
    """No-break spaces are for the window. In a terminal they would hide `DM 50,000` from a search."""
    return text.replace("\u00a0", " ")
