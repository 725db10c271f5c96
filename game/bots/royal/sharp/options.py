"""A move that has been weighed, and the choice among such moves."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.bots.advice import Advice
from game.bots.royal.sharp.position import Position, bit, hand
from game.rules.model import Move
from game.rules.royal.moves import Bet, Bid, Challenge, Go, PlayJoker
from game.rules.royal.pieces import Casino


class Option(NamedTuple):
    value: float
    move: Move
    reason: str
    facts: Mapping[str, Any] = {}


def best(options: Iterable[Option]) -> Option:
    return max(options, key=lambda option: option.value)


def plan_of(option: Option) -> object:
    """Moves that differ only in a detail, such as a few chips, follow the same plan."""
    move = option.move
    if isinstance(move, Bet | Challenge | Go):
        return type(move), option.reason
    return type(move) if isinstance(move, Bid | PlayJoker) else move


def choose(options: Iterable[Option]) -> Advice:
    first, *others = sorted(options, key=lambda option: -option.value)
    facts: dict[str, Any] = {**first.facts, "estimate": first.value}
    if other := next((option for option in others if plan_of(option) != plan_of(first)), None):
        facts |= {"alternative": other.value, "other": other.move}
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
    elif breaks:
        reason = "breaks_set"
    else:
        reason = _lesser_reason(position, seat, lot)
    return Option(worth, move, reason, {"casino": casino, "rival": rival, **facts})


def _lesser_reason(position: Position, seat: int, lot: int) -> str:
    facts, held = position.board_facts, position.held[seat]
    rivals = (hand(facts, other & ~lot) for number, other in enumerate(position.held) if number != seat)
    if position.outset.rounds_left is not None and position.outset.rounds_left < 3:
        return "counts"
    if any(rival.missing & lot and not rival.has_set for rival in rivals):
        return "blocks"
    if hand(facts, held).has_set:
        return "buffer"
    if not held and not facts.rented & lot:
        return "first_step" if facts.rules.cash_challenge else "first_casino"
    if hand(facts, held | lot).missing & ~hand(facts, held).missing:
        return "nears_set"
    if any(family & lot and family & held for family in facts.families):
        return "builds"
    return "earns_rent" if facts.rented & lot else "new_family"
