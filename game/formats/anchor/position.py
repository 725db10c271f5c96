"""An Anker en Zon position in a file: a record's `setup`, and what `replay --json` prints."""

from collections.abc import Sequence
from typing import Any

from game.formats.reading.nodes import Node
from game.formats.reading.reader import Reader
from game.formats.seats import Seat, by_seat, present_at
from game.rules.anchor.board import AnchorBoard, AnchorSetup
from game.rules.anchor.state import AnchorState


def read_setup(reader: Reader, node: Node, board: AnchorBoard, seats: Sequence[Seat]) -> AnchorSetup:
    entries, present = (
        reader.entries(node, ("banker", "players")),
        [n for n, one in enumerate(seats) if not one.late],
    )
    cash = by_seat(reader, entries.get("players"), seats, cash=reader.amount)["cash"]
    banker = present_at(reader, entries["banker"], seats) if "banker" in entries else present[0]
    if cash.get(banker) == 0:
        raise reader.fault(entries.get("banker", node), "banker_without_money", text=seats[banker].name)
    if sum(cash.get(seat) != 0 for seat in present) < 2:
        raise reader.fault(entries["players"], "nobody_to_play")
    return AnchorSetup(banker, cash)


def position_data(state: AnchorState, names: Sequence[str]) -> dict[str, Any]:
    players = {name: {"cash": cash} for name, cash in zip(names, state.cash, strict=True)}
    return {"players": players, "banker": None if state.banker is None else names[state.banker]}
