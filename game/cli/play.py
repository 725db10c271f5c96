"""`play`, a file in place of a command, and no command at all: open the window."""

import argparse
import sys
from pathlib import Path

from game.formats.boards import load_board
from game.formats.file_kinds import FileKind, kind_of
from game.formats.records import load_record
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("record", metavar="RECORD")


def run(options: argparse.Namespace, words: Translator) -> int:
    """A file is read first, so that no window opens for one that is refused."""
    named = options.file if options.record is None else options.record
    record, source = None, None if named is None else Path(named)
    if source and options.record is None and kind_of(source) is not FileKind.RECORD:
        load_board(source)
    elif source:
        record = load_record(named)
    from game.ui.app.launch import NoDisplay, launch

    try:
        return launch(record, words, source)
    except NoDisplay:
        print(words("command.no_display"), file=sys.stderr)
        return 1
