"""`render`: a picture of the board scene."""

import argparse
import re
import sys
from functools import partial
from pathlib import Path

from game.formats.boards import load_board
from game.formats.pictures import is_file
from game.formats.records import Record, holds_record, load_record
from game.formats.seats import Seat
from game.storage.failures import explain
from game.text.translator import Translator

SIDES = range(160, 8193)


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("file", metavar="BOARD_OR_RECORD")
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE.png", help=words("command.render.output")
    )
    size = partial(_size, words)
    parser.add_argument(
        "--size", type=size, default=(1920, 1080), metavar="1920x1080", help=words("command.render.size")
    )


def _size(words: Translator, text: str) -> tuple[int, int]:
    found = re.fullmatch("([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found or any(int(side) not in SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(words("command.render.bad_size", least=SIDES[0], most=SIDES[-1]))
    return int(found[1]), int(found[2])


def run(options: argparse.Namespace, words: Translator) -> int:
    path = Path(options.file)
    if is_file(path) and holds_record(path):
        record = load_record(options.file)
    else:
        board = load_board(options.file)
        numbers = range(1, board.rules.min_players + 1)
        record = Record(board, tuple(Seat(words("setup.player", number=number)) for number in numbers))
    from game.ui.app.picture import picture

    png = picture(record, options.size, words)
    try:
        Path(options.output).write_bytes(png)
    except OSError as error:
        print(
            words("command.render.unwritable", path=options.output, why=explain(words, error)),
            file=sys.stderr,
        )
        return 1
    return 0
