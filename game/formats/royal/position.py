"""A Casino Royal position in a file: a record's `setup`, and what `replay --json` prints."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.formats.reading.nodes import Node
from game.formats.reading.problems import mend
from game.formats.reading.reader import Reader
from game.formats.royal.board import joker_at
from game.formats.seats import Seat, by_seat, is_nobody, present_at
from game.rules.royal.board import RoyalBoard, RoyalSetup
from game.rules.royal.notation import find_casino
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.state import RoyalState


def read_setup(reader: Reader, node: Node, board: RoyalBoard, seats: Sequence[Seat]) -> RoyalSetup:
    names = [seat.name for seat in seats]
    entries = reader.entries(node, ("turn", "cashbox", "lap", "players"))
    owned: set[Casino] = set()
    held: Counter[Joker] = Counter()

    def casino(at: Node) -> Casino:
        name = reader.line(at)
        if (found := find_casino(board, name)) is None:
            raise reader.fault(at, "unknown_casino", text=name, **mend(name, map(str, board.casinos)))
        if found in owned:
            raise reader.fault(at, "owned_twice", text=name)
        owned.add(found)
        return found

    def joker(at: Node) -> Joker:
        found = joker_at(reader, at)
        held[found] += 1
        if held[found] > board.jokers.get(found, 0):
            raise reader.fault(at, "too_many_jokers", text=found, count=board.jokers.get(found, 0))
        return found

    players = by_seat(
        reader,
        entries.get("players"),
        seats,
        cash=reader.amount,
        field=lambda at: reader.whole(at, 0, len(board.track) - 1),
        casinos=lambda at: frozenset(reader.each(reader.items(at), casino)),
        jokers=lambda at: tuple(reader.each(reader.items(at), joker)),
    )
    sound = not reader.problems
    turn, lap, cashbox = None, None, None
    with reader.part():
        turn = present_at(reader, entries["turn"], seats) if "turn" in entries else None
    with reader.part():
        if "lap" in entries and not is_nobody(entries["lap"], names):
            lap = present_at(reader, entries["lap"], seats)
            if sound and not board.holds_set(players["casinos"].get(lap, frozenset())):
                raise reader.fault(entries["lap"], "runner_without_set", text=names[lap])
    if "cashbox" in entries:
        cashbox = reader.amount(entries["cashbox"])
        if cashbox > board.rules.cashbox_limit:
            raise reader.fault(entries["cashbox"], "cashbox_over", most=board.rules.cashbox_limit)
    return RoyalSetup(
        turn, cashbox, lap, players["cash"], players["field"], players["casinos"], players["jokers"]
    )


def setup_data(state: RoyalState, names: Sequence[str]) -> dict[str, Any]:
    return {"turn": names[state.turn or 0], **_holdings(state, names)}


def position_data(state: RoyalState, names: Sequence[str]) -> dict[str, Any]:
    away = {"away": [names[seat] for seat in sorted(state.away)]} if state.away else {}
    return _holdings(state, names) | away


def _holdings(state: RoyalState, names: Sequence[str]) -> dict[str, Any]:
    players = {
        name: {
            "cash": state.cash[seat],
            "field": state.fields[seat],
            "casinos": list(map(str, sorted(state.casinos[seat]))),
            "jokers": list(map(str, state.jokers[seat])),
        }
        for seat, name in enumerate(names)
    }
    return {
        "players": players,
        "cashbox": state.cashbox,
        "lap": None if state.lap is None else names[state.lap],
    }
