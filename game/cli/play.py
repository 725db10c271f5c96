"""`play`, and no command at all: open the window."""

import argparse
import sys
from pathlib import Path

from game.formats.records import load_record
from game.text.translator import Translator


def arguments(parser: argparse.ArgumentParser, words: Translator) -> None:
    parser.add_argument("record", metavar="RECORD")


def run(options: argparse.Namespace, words: Translator) -> int:
    record = None if options.record is None else load_record(options.record)
    from game.ui.app.launch import NoDisplay, launch

    try:
        return launch(record, words, options.record and Path(options.record))
    except NoDisplay:
        print(words("command.no_display"), file=sys.stderr)
        return 1
