"""A move that has been weighed, and the choice among such moves."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.bots.advice import Advice
from game.bots.royal.sharp.position import Position, bit, hand
from game.rules.model import Move
from game.rules.royal.pieces import Casino


class Option(NamedTuple):
    value: float
    move: Move
    reason: str
    facts: Mapping[str, Any] = {}


def best(options: Iterable[Option]) -> Option:
    return max(options, key=lambda option: option.value)


def choose(options: Iterable[Option]) -> Advice:
    first, *others = sorted(options, key=lambda option: -option.value)
    facts = {**first.facts, "estimate": first.value}
    if others:
        facts["alternative"] = others[0].value
    return Advice(first.move, first.reason, facts)


def gaining(position: Position, seat: int, casino: Casino, worth: float, move: Move, **facts: Any) -> Option:
    """A move that goes for `casino`. Its reason is the most important thing that this would change."""
    board_facts, lot = position.board_facts, bit(casino)
    rival = position.owner(lot)
    own = hand(board_facts, position.held[seat])
    breaks = rival is not None and hand(board_facts, position.held[rival]).breakers & lot
    if breaks and rival == position.lap:
        reason = "breaks_lap"
    elif own.missing & lot:
        reason = "secures_set" if own.has_set else "completes_set"
    else:
        reason = "breaks_set" if breaks else "builds"
    return Option(worth, move, reason, {"casino": casino, "rival": rival, **facts})
