"""Raising money: auctions, and sale to the bank (rules 22 and 23)."""

from dataclasses import dataclass

from game.rules.model import Move, Question, Step, Word, check_amount
from game.rules.royal.events import AuctionOpened, BidderLeft, BidMade, NoBid, Why
from game.rules.royal.moves import Auction, Bid, Sell
from game.rules.royal.pieces import Casino, House
from game.rules.royal.state import RoyalState


@dataclass(frozen=True, slots=True)
class RaiseMoney(Step[RoyalState]):
    """A player who is short of cash must part with a casino. `unbid` are those nobody bid for."""

    seat: int
    needed: int
    unbid: frozenset[Casino] = frozenset()

    def run(self, state: RoyalState) -> None:
        if state.cash[self.seat] < self.needed and state.casinos[self.seat]:
            state.then(ChooseLot(self.seat, self, tuple(sorted(state.casinos[self.seat]))))


@dataclass(frozen=True, slots=True)
class ChooseLot(Question[RoyalState]):
    topic = "debts"
    seat: int
    raising: RaiseMoney
    casinos: tuple[Casino, ...]

    @property
    def choices(self) -> list[Move]:
        return [Sell(lot) if lot in self.raising.unbid else Auction(lot) for lot in self.casinos]

    @property
    def is_forced(self) -> bool:
        return len(self.casinos) == 1

    def answer(self, state: RoyalState, move: Auction | Sell) -> None:
        if isinstance(move, Sell):
            state.pay(House.BANK, self.seat, state.board.rules.bank_price, Why.SALE)
            state.hand_over(move.casino, None, Why.SALE)
            state.then(self.raising)
        else:
            state.emit(AuctionOpened(self.seat, move.casino))
            state.then(Bidding(self.raising, move.casino, state.others(self.seat)))


@dataclass(frozen=True, slots=True)
class Bidding(Step[RoyalState]):
    """`waiting` are those still in, apart from the leader, in the order they will be asked."""

    raising: RaiseMoney
    lot: Casino
    waiting: tuple[int, ...]
    leader: int | None = None
    price: int = 0

    def run(self, state: RoyalState) -> None:
        if not self.waiting:
            self._close(state)
            return
        rules, bidder = state.board.rules, self.waiting[0]
        least = rules.minimum_bid if self.leader is None else self.price + rules.chip
        if state.cash[bidder] >= least:
            state.then(MakeBid(bidder, self, range(least, state.cash[bidder] + 1, rules.chip)))
        else:
            self.drop_bidder(state, asked=False)

    def drop_bidder(self, state: RoyalState, asked: bool) -> None:
        state.emit(BidderLeft(self.waiting[0], asked))
        state.then(Bidding(self.raising, self.lot, self.waiting[1:], self.leader, self.price))

    def _close(self, state: RoyalState) -> None:
        seller = self.raising
        if self.leader is None:
            state.emit(NoBid(self.lot))
            state.then(RaiseMoney(seller.seat, seller.needed, seller.unbid | {self.lot}))
        else:
            state.pay(self.leader, seller.seat, self.price, Why.AUCTION)
            state.hand_over(self.lot, self.leader, Why.AUCTION)
            state.then(seller)


@dataclass(frozen=True, slots=True)
class MakeBid(Question[RoyalState]):
    topic = "auction"
    pattern = "bid AMOUNT"
    seat: int
    bidding: Bidding
    bids: range

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.PASS,)

    def check(self, move: Move) -> None:
        if isinstance(move, Bid):
            check_amount(move.amount, self.bids, "bid")
        else:
            Question.check(self, move)

    def answer(self, state: RoyalState, move: Bid | Word) -> None:
        bidding = self.bidding
        if not isinstance(move, Bid):
            bidding.drop_bidder(state, asked=True)
            return
        state.emit(BidMade(self.seat, move.amount))
        # All who sat between the old leader and this bidder are out, so the old leader comes last.
        outbid = () if bidding.leader is None else (bidding.leader,)
        state.then(
            Bidding(bidding.raising, bidding.lot, bidding.waiting[1:] + outbid, self.seat, move.amount)
        )
