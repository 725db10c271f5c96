"""Rent as income and as a danger (rule 60)."""

from collections.abc import Mapping
from functools import lru_cache

from game.bots.royal.sharp.position import BoardFacts, Position, bit
from game.bots.royal.worth import rent_rounds


@lru_cache(maxsize=1 << 12)
def rents(board_facts: BoardFacts, held: int) -> Mapping[int, int]:
    """Return what a visitor owes the holder of `held`, for each of these casinos that takes rent."""
    board = board_facts.board
    own = [casino for casino in board.casinos if bit(casino) & held]
    return {bit(casino): board.rent_due(casino, own) for casino in own if casino in board.rented}


def rents_for(position: Position, visitor: int) -> list[int]:
    """Return what a seat would owe, at each rival's casino that takes rent."""
    hands = (held for owner, held in enumerate(position.held) if owner != visitor)
    return [rent for held in hands for rent in rents(position.board_facts, held).values()]


def after_rents(position: Position, cash: tuple[int, ...]) -> tuple[int, ...]:
    """Return each seat's cash with the rent that it can expect to get and to pay in the next rounds."""
    facts, outset = position.board_facts, position.outset
    visits = rent_rounds(outset.rounds_left) / len(facts.board.track)  # of one player, to one field
    dues = [visits * sum(rents(facts, held).values()) for held in position.held]
    rivals, total = len(cash) - len(outset.away) - 1, sum(dues)
    return tuple(_less(own + rivals * due, total - due) for own, due in zip(cash, dues, strict=True))


def _less(cash: float, cost: float) -> int:
    """About the difference, but it only nears 0, so that more cash is better for the poorest too."""
    return round(cash * cash / (cash + cost)) if cash else 0
