"""Playing auctions out on a copy, to the end of the debt, with everybody bidding as sharp would."""

from collections.abc import Iterator
from functools import lru_cache

from game.bots.amounts import within
from game.bots.royal.sharp import auctions
from game.bots.royal.sharp.debts import with_open_debts
from game.bots.royal.sharp.options import Option, best, gaining
from game.bots.royal.sharp.position import Position, bit, hand, position_of
from game.bots.royal.sharp.value import value
from game.rules.model import Move, Word
from game.rules.royal.moves import Bid
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.debt import Debt

_JUMP = 0.004
MOST_MOVES = 150  # then what is left of the debt is only forecast


def played_out(state: RoyalState) -> RoyalState:
    """`state` itself goes on until no auction is open."""
    for _ in range(MOST_MOVES):
        if not isinstance(question := state.question, ChooseLot | MakeBid):
            break
        state.apply_legal(_likely_move(position_of(state), question, auctions.debt_behind(state)))
    return state


@lru_cache(maxsize=1 << 12)
def _likely_move(position: Position, question: ChooseLot | MakeBid, debt: Debt | None) -> Move:
    """Cached, as the plans for one auction run through the same bids."""
    if isinstance(question, ChooseLot):
        return best(auctions.lots(position, question, debt)).move
    return best(auctions.bids(position, question, debt)).move


def end_of(state: RoyalState, start: Position) -> Position:
    """After the auctions that are open in `state`, which is changed. The turn is still that of `start`."""
    ended = position_of(played_out(state))._replace(outset=start.outset)
    return with_open_debts(state, ended)


def _after(state: RoyalState, position: Position, move: Move) -> Position:
    trial = state.clone()
    trial.apply_legal(move)
    return end_of(trial, position)


def lots(state: RoyalState, position: Position, question: ChooseLot) -> Iterator[Option]:
    seat, facts = question.seat, position.board_facts
    own = hand(facts, position.held[seat])
    for casino, move in zip(question.casinos, question.choices, strict=True):
        end = _after(state, position, move)
        if own.has_set and not own.breakers & bit(casino):
            reason = "keeps_lap" if seat == position.lap else "keeps_set"
        else:
            reason = "covers_debt" if end.held[seat] | bit(casino) == position.held[seat] else "spare"
        yield Option(value(end, seat), move, reason)


def bids(state: RoyalState, position: Position, question: MakeBid, also: Move | None) -> Iterator[Option]:
    seat, legal, lot = question.seat, question.bids, question.bidding.lot
    yield Option(value(_after(state, position, Word.PASS), seat), Word.PASS, "keep_cash")
    for amount in _amounts(state, question) | ({also.amount} if isinstance(also, Bid) else set()):
        end = _after(state, position, Bid(amount))
        option = gaining(position, seat, lot, value(end, seat), Bid(amount))
        if not end.held[seat] & bit(lot):
            option = option._replace(reason="drives_price")
        # Of bids that come to the same, the lowest risks least if the others do not bid as expected.
        yield option._replace(value=option.value - _JUMP * (amount - legal.start) / legal[-1])


def _amounts(state: RoyalState, question: MakeBid) -> set[int]:
    """The least, what no rival can top, the most that leaves the seller short, and a step towards those."""
    legal, bidding = question.bids, question.bidding
    rivals = [*bidding.waiting[1:], *([] if bidding.leader is None else [bidding.leader])]
    enough = max((state.cash[rival] for rival in rivals), default=0)
    short = bidding.raising.needed - state.cash[bidding.raising.seat] - legal.step
    step = legal.start + max(legal.step, legal[-1] // auctions.RAISES)
    least = legal.start + legal[-1] // auctions.RAISES
    return {within(legal, min(amount, enough)) for amount in (least, step, short, enough)}
