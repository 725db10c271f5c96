"""`pack`: a board or a tour with all that it needs, as one file."""

import argparse
import sys
from pathlib import Path

from game.formats.boards import board_path
from game.formats.bundles.packing import pack
from game.formats.packages import is_package
from game.formats.pictures import is_file
from game.storage.disk import write_whole
from game.storage.failures import explain
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("board", metavar="FILE")
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE.casino", help=words("command.pack.output")
    )


def run(options: argparse.Namespace, words: Translator) -> int:
    data, output = pack(board_path(options.board)), Path(options.output)
    if not output.name or (is_file(output) and output.stat().st_size and not is_package(output)):
        print(words("command.pack.in_the_way", path=output), file=sys.stderr)
        return 1
    try:
        write_whole(output, data)
    except OSError as error:
        print(words("command.render.unwritable", path=output, why=explain(words, error)), file=sys.stderr)
        return 1
    print(words("command.pack.done", path=output, megabytes=max(0.1, len(data) / 10**6)))
    return 0
