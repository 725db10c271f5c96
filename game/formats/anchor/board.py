"""An Anker en Zon board, from its file and back."""

from typing import Any

from game.formats.nodes import Node
from game.formats.options import MOST_COUNT, options_data, read_rules, text_data
from game.formats.pictures import built_in_icons
from game.formats.problems import Refused
from game.formats.reader import Entries, Reader
from game.rules.anchor.board import AnchorBoard
from game.rules.anchor.cloth import SQUARES, AnchorRules, Square
from game.rules.model import Text
from game.rules.spelling import keyword

KEYS = ("rules", "squares")


def read_board(reader: Reader, entries: Entries, name: Text) -> AnchorBoard:
    rules = None
    with reader.part():
        rules, at = read_rules(reader, AnchorRules, entries["rules"])
        if not rules.starting_cash:
            reader.note(at["starting_cash"], "not_positive", key="starting_cash")
        if rules.circuits and rules.banker == "fixed":
            reader.note(reader.blame(at["circuits"], at["banker"]), "circuits_with_fixed_banker")
    given = reader.entries(reader.limit(entries["squares"]))
    if len(given) != SQUARES:
        reader.note(given.node, "square_count", count=len(given), squares=SQUARES)
    squares = reader.each(given.keys_at.values(), lambda key: _square(reader, key, given))
    if squares and all(square.cover > 1 for square in squares):
        reader.note(given.node, "no_safe_square")
    if rules is None:
        raise Refused([])
    for square in squares:
        if len(square.net) != rules.dice + 1:
            where = reader.blame(reader.entries(given[square.name])["net"], at.get("dice"))
            reader.note(
                where,
                "net_length",
                text=square.name,
                count=len(square.net),
                dice=rules.dice,
                needed=rules.dice + 1,
            )
    return AnchorBoard(name, reader.currency, rules, {square.name: square for square in squares})


def _square(reader: Reader, key: Node, given: Entries) -> Square:
    name = keyword(reader.scalar(key).bare)
    if not name[:1].isalpha() or not name.isprintable():
        raise reader.fault(key, "square_name", text=name)
    entries = reader.entries(given[name], ("net", "label", "icon"))
    label, icon = None, None
    with reader.part():
        label = reader.text(entries["label"]) if "label" in entries else None
    with reader.part():
        icon = reader.choice(entries["icon"], built_in_icons()) if "icon" in entries else None
    results = reader.items(reader.limit(entries["net"]))
    net = reader.each(results, lambda at: reader.whole(at, -MOST_COUNT, MOST_COUNT))
    if not net:
        raise reader.fault(entries["net"], "no_value")
    return Square(name, tuple(net), label, icon)


def board_data(board: AnchorBoard) -> dict[str, Any]:
    squares = {}
    for name, square in board.squares.items():
        looks = {"label": square.label and text_data(square.label), "icon": square.icon}
        squares[name] = {"net": list(square.net)} | {key: value for key, value in looks.items() if value}
    return {"rules": options_data(board.rules), "squares": squares}
