"""Reading and writing an Anker en Zon board, and its squares, which a Casino Royal board can have too."""

from collections.abc import Mapping
from typing import Any

from game.formats.options import MOST_COUNT, options_data, read_rules, text_data
from game.formats.pictures import read_icon
from game.formats.reading.nodes import Node
from game.formats.reading.problems import Refused
from game.formats.reading.reader import Entries, Reader
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import SQUARES, AnchorRules, Square
from game.rules.declaring import Text
from game.rules.spelling import keyword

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


def read_squares(
    reader: Reader, node: Node, dice: int | None, dice_at: Node | None = None
) -> dict[str, Square]:
    """Read the six squares. `dice` is None if the rules could not be read."""
    given = reader.entries(reader.limit(node))
    if len(given) != SQUARES:
        reader.note(given.node, "square_count", count=len(given), squares=SQUARES)
    squares = reader.each(given.keys_at.values(), lambda key: _square(reader, key, given))
    if squares and all(square.cover > 1 for square in squares):
        reader.note(given.node, "no_safe_square")
    for square in squares:
        if dice and len(square.net) != dice + 1:
            where = reader.blame(reader.entries(given[square.name])["net"], dice_at)
            reader.note(
                where, "net_length", text=square.name, count=len(square.net), dice=dice, needed=dice + 1
            )
    return {square.name: square for square in squares}


def _square(reader: Reader, key: Node, given: Entries) -> Square:
    name = keyword(reader.scalar(key).bare)
    if not name[:1].isalpha() or not name.isprintable():
        raise reader.fault(key, "square_name", text=name)
    entries = reader.entries(given[name], ("net", "label", "icon"))
    label, icon = None, None
    with reader.part():
        label = reader.text(entries["label"]) if "label" in entries else None
    with reader.part():
        icon = read_icon(reader, entries["icon"]) if "icon" in entries else None
    if "net" not in entries and "net" not in entries.meant:
        raise reader.fault(entries.node, "net_missing")
    results = reader.items(reader.limit(entries["net"]))
    if not (net := reader.each(results, lambda at: reader.whole(at, -MOST_COUNT, MOST_COUNT))):
        raise reader.fault(entries["net"], "no_value")
    return Square(name, tuple(net), label, icon)


def squares_data(squares: Mapping[str, Square]) -> dict[str, Any]:
    found = {}
    for name, square in squares.items():
        looks = {"label": square.label and text_data(square.label), "icon": square.icon}
        found[name] = {"net": list(square.net)} | {key: value for key, value in looks.items() if value}
    return found
