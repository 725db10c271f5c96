"""Playing auctions out on a copy, to the end of the debt, with everybody bidding as sharp would."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache

from game.bots.royal.sharp import auctions
from game.bots.royal.sharp.debts import with_open_debts
from game.bots.royal.sharp.options import Option, best, gaining
from game.bots.royal.sharp.position import Position, bit, hand, position_of
from game.bots.royal.sharp.value import value
from game.rules.model import Move, Word, within
from game.rules.royal.moves import Bid
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.debt import Debt

JUMPS = 9  # bids that are tried above the least
SURPRISE = 0.12  # how often a rival who should outbid is expected not to
_THRIFT = 0.002  # of bids that come to the same, the lowest pays least to rivals who give up early
MOST_MOVES = 150  # then what is left of the debt is only forecast


class Tactic(Enum):
    """How one player bids, where the others bid as sharp would."""

    AS_SHARP = auto()
    NEVER = auto()
    NOT_FOR_THIS_LOT = auto()
    TO_THE_END = auto()  # for a casino that their set lacks


def played_out(state: RoyalState, seat: int | None = None, tactic: Tactic = Tactic.AS_SHARP) -> RoyalState:
    """`state` itself goes on until no auction is open."""
    for _ in range(MOST_MOVES):
        if not isinstance(question := state.question, ChooseLot | MakeBid):
            break
        position, own = position_of(state), None
        if isinstance(question, ChooseLot):
            tactic = Tactic.AS_SHARP if tactic is Tactic.NOT_FOR_THIS_LOT else tactic
        elif question.seat == seat:
            own = _by_tactic(position, question, tactic)
        state.apply_legal(own or _likely_move(position, question, auctions.debt_behind(state)))
    return state


def _by_tactic(position: Position, question: MakeBid, tactic: Tactic) -> Move | None:
    if tactic is Tactic.TO_THE_END:
        is_wanted = hand(position.board_facts, position.held[question.seat]).missing & bit(
            question.bidding.lot
        )
        return Bid(_raised(question.bids)) if is_wanted else None
    return None if tactic is Tactic.AS_SHARP else Word.PASS


def _raised(legal: range) -> int:
    return within(legal, legal.start + legal[-1] // auctions.RAISES)


@lru_cache(maxsize=1 << 12)
def _likely_move(position: Position, question: ChooseLot | MakeBid, debt: Debt | None) -> Move:
    """Cached, as the plans for one auction run through the same bids."""
    if isinstance(question, ChooseLot):
        return best(auctions.lots(position, question, debt)).move
    return best(auctions.bids(position, question, debt)).move


def best_end(state: RoyalState, start: Position, seat: int, tactics: Iterable[Tactic]) -> Position:
    """Return the position after the open auctions, by the tactic that serves `seat` best.

    The turn is that of `start`.
    """
    ends = []
    for tactic in tactics:
        trial = played_out(state.clone(), seat, tactic)
        ends.append(with_open_debts(trial, position_of(trial)._replace(outset=start.outset)))
    return max(ends, key=lambda end: value(end, seat))


def _after(state: RoyalState, position: Position, move: Move, *tactics: Tactic) -> Position:
    assert state.question
    trial = state.clone()
    trial.apply_legal(move)
    return best_end(trial, position, state.question.seat, tactics)


def lots(state: RoyalState, position: Position, question: ChooseLot) -> Iterator[Option]:
    seat, facts = question.seat, position.board_facts
    own = hand(facts, position.held[seat])
    for casino, move in zip(question.casinos, question.choices, strict=True):
        end = _after(state, position, move, Tactic.AS_SHARP)
        if own.has_set and not own.breakers & bit(casino):
            reason = "keeps_lap" if seat == position.lap else "keeps_set"
        else:
            reason = "covers_debt" if end.held[seat] | bit(casino) == position.held[seat] else "spare"
        yield Option(value(end, seat), move, reason)


def bids(state: RoyalState, position: Position, question: MakeBid, also: Move | None) -> Iterator[Option]:
    seat, legal, lot = question.seat, question.bids, question.bidding.lot
    passed = _after(state, position, Word.PASS, Tactic.AS_SHARP, Tactic.NEVER, Tactic.TO_THE_END)
    yield Option(value(passed, seat), Word.PASS, "keep_cash")
    for amount in _amounts(state, question) | ({also.amount} if isinstance(also, Bid) else set()):
        more = Tactic if amount <= _raised(legal) or Bid(amount) == also else [Tactic.NOT_FOR_THIS_LOT]
        end = _after(state, position, Bid(amount), *more)
        option = gaining(position, seat, lot, value(end, seat), Bid(amount))
        if not end.held[seat] & bit(lot):
            stuck = value(_unopposed(state, position, Bid(amount)), seat)
            worth = option.value + SURPRISE * min(0.0, stuck - option.value)
            option = option._replace(value=worth, reason="drives_price")
        yield option._replace(value=option.value - _THRIFT * (amount - legal.start) / (legal[-1] or 1))


def _unopposed(state: RoyalState, position: Position, bid: Bid) -> Position:
    assert state.question
    trial = state.clone()
    trial.apply_legal(bid)
    while isinstance(trial.question, MakeBid):
        trial.apply_legal(Word.PASS)
    return best_end(trial, position, state.question.seat, [Tactic.AS_SHARP])


def _amounts(state: RoyalState, question: MakeBid) -> set[int]:
    """The least, what no rival can top, the most that leaves the seller short, and some between."""
    legal, bidding = question.bids, question.bidding
    rivals = [*bidding.waiting[1:], *([] if bidding.leader is None else [bidding.leader])]
    enough = max((state.cash[rival] for rival in rivals), default=0)
    short = bidding.raising.needed - state.cash[bidding.raising.seat] - legal.step
    top = max(legal.start, min(enough, legal[-1]))
    between = (legal.start + (top - legal.start) * share**2 // JUMPS**2 for share in range(1, JUMPS + 1))
    return {within(legal, min(amount, top)) for amount in (_raised(legal), short, *between)}
