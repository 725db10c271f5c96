"""How a debt is likely to end: which casinos go to auction, to whom, and for how much."""

from collections.abc import Iterable
from functools import lru_cache

from game.bots.royal.sharp.position import BoardFacts, Position, bits, hand
from game.bots.royal.worth import open_debts
from game.rules.royal.state import RoyalState


@lru_cache(maxsize=1 << 14)
def keenness(board_facts: BoardFacts, held: int, lot: int) -> float:
    """The share of their cash that the holder of `held` is expected to give for `lot`."""
    rest, size = held & ~lot, board_facts.rules.set_size
    if hand(board_facts, rest).has_set:
        return 0.17
    counts = [(family & rest).bit_count() + 1 for family in board_facts.families if family & lot]
    if max(counts, default=0) >= size:
        return 1.0
    return 0.1 + sum((count / size) ** 2 for count in counts) / 3


def auctioned(
    position: Position,
    seller: int,
    lot: int,
    bidders: Iterable[int],
    eager: int | None = None,
    lead: tuple[int, int] | None = None,
) -> Position:
    """`eager` would bid all they have, and `lead` is the bid so far with its bidder."""
    board_facts, cash, held = position[:3]
    rules = board_facts.rules
    limits = []
    for seat in bidders:
        limit = cash[seat] if seat == eager else int(cash[seat] * keenness(board_facts, held[seat], lot))
        limits.append((max(limit, lead[0]) if lead and seat == lead[1] else limit, seat))
    least = lead[0] if lead else rules.minimum_bid
    limits = sorted([one for one in limits if one[0] >= least], reverse=True)
    if not limits:
        return position.paid(None, seller, rules.bank_price).handed(lot, None)
    limit, buyer = limits[0]
    price = min(limit, limits[1][0] + rules.chip) if len(limits) > 1 else least
    return position.paid(buyer, seller, price).handed(lot, buyer)


def raised(position: Position, debtor: int, amount: int, creditor: int | None = None) -> Position:
    """Return the position after the debtor has parted with casinos, the least useful first, until they have
    `amount`.
    """
    board_facts = position.board_facts
    bidders = [seat for seat in range(len(position.cash)) if seat != debtor]
    while position.cash[debtor] < amount and (held := position.held[debtor]):
        lot = min(bits(held), key=lambda lot: keenness(board_facts, held, lot))
        # What a creditor bids comes back to them, if the debt could not be paid in any case.
        free = creditor is not None and amount - position.cash[debtor] >= position.cash[creditor]
        eager = creditor if free and held == lot else None
        position = auctioned(position, debtor, lot, bidders, eager)
    return position


def settled(position: Position, debtor: int, creditor: int | None, amount: int) -> Position:
    if position.cash[debtor] < amount:
        position = raised(position, debtor, amount, creditor)
    if position.cash[debtor] < amount:
        return position.paid(debtor, creditor, position.cash[debtor]).holding(debtor, ())
    return position.paid(debtor, creditor, amount)


def with_open_debts(state: RoyalState, position: Position) -> Position:
    for debt in open_debts(state):
        creditor = debt.creditor if isinstance(debt.creditor, int) else None
        position = settled(position, debt.seat, creditor, debt.amount)
    return position
