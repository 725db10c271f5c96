"""Landing on a casino: buying it, betting against its owner, or paying rent (rules 5, 15 and 60)."""

from dataclasses import dataclass

from game.rules.model import Move, Question, Step, Word
from game.rules.royal.events import Declined, Idle, NothingHappened, RentDue, Why
from game.rules.royal.moves import BUY_OR_PASS, Bet
from game.rules.royal.pieces import Casino, House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import RaiseMoney
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.steps.debt import Debt


@dataclass(frozen=True, slots=True)
class Visit(Step[RoyalState]):
    seat: int
    casino: Casino

    def run(self, state: RoyalState) -> None:
        seat, casino, rules = self.seat, self.casino, state.board.rules
        owner, cash = state.owner(casino), state.cash[seat]
        if owner == seat:
            state.emit(NothingHappened(seat, Idle.OWN_CASINO))
        elif owner is None and cash >= (price := state.board.price_of(casino)):
            state.then(OfferCasino(seat, casino, price))
        elif owner is None:
            state.emit(NothingHappened(seat, Idle.NO_MONEY))
        elif rent := state.board.rent_due(casino, state.casinos[owner]):
            state.emit(RentDue(seat, owner, casino, rent))
            state.then(Debt(seat, owner, rent, Why.RENT))
        elif cash >= rules.minimum_stake:
            stakes = rules.stakes_for(cash)
            state.then(CasinoBet(seat, casino.game, state.board.bets[casino.game], stakes, owner, casino))
        elif state.casinos[seat]:
            state.then(RaiseMoney(seat, rules.minimum_stake), self)
        else:
            state.emit(NothingHappened(seat, Idle.NO_STAKE))


@dataclass(frozen=True, slots=True)
class OfferCasino(Question[RoyalState]):
    topic = "casinos"
    seat: int
    casino: Casino
    price: int

    @property
    def choices(self) -> tuple[Move, ...]:
        return BUY_OR_PASS

    def answer(self, state: RoyalState, move: Word) -> None:
        if move is Word.BUY:
            state.pay(self.seat, House.CASHBOX, self.price, Why.PURCHASE)
            state.hand_over(self.casino, self.seat, Why.PURCHASE)
        else:
            state.emit(Declined(self.seat))


@dataclass(frozen=True, slots=True)
class CasinoBet(PlaceBet):
    topic = "bets"
    pattern = "bet ODDS PICK STAKE"
    stakes: range
    rival: int
    casino: Casino

    def settle(self, state: RoyalState, bet: Bet, won: bool) -> None:
        assert bet.stake
        if won:
            state.then(Debt(self.rival, self.seat, bet.odds * bet.stake, Why.BET))
        else:
            state.pay(self.seat, self.rival, bet.stake, Why.BET)


@dataclass(frozen=True, slots=True)
class GambleBet(PlaceBet):
    """Against the bank (rule 52)."""

    topic = "fields"
    pattern = "bet ODDS PICK STAKE"
    stakes: range

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.PASS,)

    def settle(self, state: RoyalState, bet: Bet, won: bool) -> None:
        assert bet.stake
        if won:
            state.pay(House.BANK, self.seat, bet.odds * bet.stake, Why.BET)
        else:
            state.pay(self.seat, House.BANK, bet.stake, Why.BET)
