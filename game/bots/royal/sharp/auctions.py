"""Which casino to part with, and how far to bid. Both look ahead to the end of the debt."""

from collections.abc import Iterator

from game.bots.royal.sharp.debts import auctioned, raised, settled
from game.bots.royal.sharp.options import Option, gaining
from game.bots.royal.sharp.position import Position, bit, hand
from game.bots.royal.sharp.value import value
from game.rules.model import Word, within
from game.rules.royal.moves import Bid, Sell
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid, RaiseMoney
from game.rules.royal.steps.debt import Debt

RAISES = 40  # to a purse: chip by chip, an auction with small chips would never end


def debt_behind(state: RoyalState) -> Debt | None:
    """Return the debt that an open auction is to pay. None if the money is for a stake."""
    return debt if isinstance(debt := state.steps[-2], Debt) else None


def lots(position: Position, question: ChooseLot, debt: Debt | None) -> Iterator[Option]:
    seat = question.seat
    others = [one for one in range(len(position.cash)) if one != seat and one not in position.outset.away]
    # The forecast of a price can be too low, so a set is given up only when nothing else is left to try.
    breakers = hand(position.board_facts, position.held[seat]).breakers
    needed = breakers if position.held[seat] & ~breakers else 0
    for casino, move in zip(question.casinos, question.choices, strict=True):
        if bit(casino) & needed:
            continue
        bidders = () if isinstance(move, Sell) else others
        sold = auctioned(position, seat, bit(casino), bidders)
        yield Option(value(_dealt_with(debt, sold, question.raising), seat), move, "spare")


def bids(position: Position, question: MakeBid, debt: Debt | None) -> Iterator[Option]:
    seat, bidding, legal = question.seat, question.bidding, question.bids
    seller, lot = bidding.raising.seat, bit(bidding.lot)
    lead = None if bidding.leader is None else (bidding.price, bidding.leader)
    rivals = [*bidding.waiting[1:], *(lead[1:] if lead else ())]
    lost = auctioned(position, seller, lot, rivals, lead=lead)
    yield Option(value(_dealt_with(debt, lost, bidding.raising), seat), Word.PASS, "keep_cash")
    # A bid of all that the richest rival has cannot be topped, so more is never needed.
    enough = max((position.cash[rival] for rival in rivals), default=0)
    amount = within(legal, min(enough, legal.start + position.cash[seat] // RAISES))
    if enough - amount == legal.step:
        amount = within(legal, enough)
    won = position.paid(seat, seller, amount).handed(lot, seat)
    worth = value(_dealt_with(debt, won, bidding.raising), seat)
    yield gaining(position, seat, bidding.lot, worth, Bid(amount))


def _dealt_with(debt: Debt | None, position: Position, raising: RaiseMoney) -> Position:
    if debt is None:
        return raised(position, raising.seat, raising.needed)
    return settled(
        position, debt.seat, debt.creditor if isinstance(debt.creditor, int) else None, debt.amount
    )
