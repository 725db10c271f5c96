"""An Anker en Zon position in a file: a record's `setup`, and what `replay --json` prints."""

from collections.abc import Sequence
from typing import Any

from game.formats.nodes import Node
from game.formats.reader import Reader
from game.formats.seats import by_seat, seat_at
from game.rules.anchor.board import AnchorBoard, AnchorSetup
from game.rules.anchor.state import AnchorState


def read_setup(reader: Reader, node: Node, board: AnchorBoard, names: Sequence[str]) -> AnchorSetup:
    entries = reader.entries(node, ("banker", "players"))
    cash = by_seat(reader, entries.get("players"), names, cash=reader.amount)["cash"]
    banker = seat_at(reader, entries["banker"], names) if "banker" in entries else 0
    if cash.get(banker) == 0:
        raise reader.fault(entries.get("banker", node), "banker_without_money", text=names[banker])
    if sum(cash.get(seat) != 0 for seat in range(len(names))) < 2:
        raise reader.fault(entries["players"], "nobody_to_play")
    return AnchorSetup(banker, cash)


def position_data(state: AnchorState, names: Sequence[str]) -> dict[str, Any]:
    players = {name: {"cash": cash} for name, cash in zip(names, state.cash, strict=True)}
    return {"players": players, "banker": None if state.banker is None else names[state.banker]}
