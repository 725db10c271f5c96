"""`book`: the people of this player's folder, with their games, wins and stars."""

import argparse
import json
import sys

from game.analysis.guest_book.upkeep import count_everything
from game.cli.common import add_json, plain
from game.formats.tours import load_tour
from game.storage.failures import explain
from game.storage.guest_book import BookFiles
from game.storage.store import UnusableFile
from game.storage.tour_progress import ProgressStore
from game.text.translator import Translator
from game.views.guest_book import Totals, everybody


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    add_json(parser, words)


def run(options: argparse.Namespace, words: Translator) -> int:
    files, stars = BookFiles(), ProgressStore()
    try:
        count_everything(files, stars)
        people = everybody(files.book.read(), stars.read(), load_tour())
    except UnusableFile as unusable:
        print(words(f"command.book.{unusable.cause}", path=unusable.path), file=sys.stderr)
        return 1
    except OSError as error:
        print(words("book.trouble.failing", why=explain(words, error)), file=sys.stderr)
        return 1
    print(
        json.dumps({"people": [one._asdict() for one in people]}) if options.json else _table(words, people)
    )
    return 0


def _table(words: Translator, people: list[Totals]) -> str:
    if not people:
        return words("command.book.nobody")
    head = [words(key) for key in ("tour.name", "book.games", "book.wins", "command.book.stars")]
    lines = [head, *([name, *map(words.number, figures)] for name, *figures in people)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return plain(
        "\n".join(
            "  ".join([name.ljust(first), *map(str.rjust, figures, widths)]) for name, *figures in lines
        )
    )
