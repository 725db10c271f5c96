"""An Anker en Zon board, from its file and back."""

from typing import Any

from game.formats.options import options_data, read_rules
from game.formats.reading.problems import Refused
from game.formats.reading.reader import Entries, Reader
from game.formats.squares import read_squares, squares_data
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import AnchorRules
from game.rules.declaring import Text

KEYS = ("rules", "squares")


def read_board(reader: Reader, entries: Entries, name: Text) -> AnchorBoard:
    rules, dice_at = None, None
    with reader.part():
        rules, at = read_rules(reader, AnchorRules, entries["rules"])
        dice_at = at.get("dice")
        if not rules.starting_cash:
            reader.note(at["starting_cash"], "not_positive", key="starting_cash")
        if rules.circuits and rules.banker == "fixed":
            reader.note(reader.blame(at["circuits"], at["banker"]), "circuits_with_fixed_banker")
    squares = read_squares(reader, entries["squares"], rules.dice if rules else None, dice_at)
    if rules is None:
        raise Refused([])
    return AnchorBoard(name, reader.currency, rules, squares)


def board_data(board: AnchorBoard) -> dict[str, Any]:
    return {"rules": options_data(board.rules), "squares": squares_data(board.squares)}
