"""Owing money (rule 21)."""

from dataclasses import dataclass

from game.rules.model import Step
from game.rules.royal.events import DebtCancelled, JokerReturned, Why
from game.rules.royal.pieces import Party
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import RaiseMoney


@dataclass(frozen=True, slots=True)
class Debt(Step[RoyalState]):
    seat: int
    creditor: Party
    amount: int
    why: Why

    def run(self, state: RoyalState) -> None:
        seat, cash = self.seat, state.cash[self.seat]
        if cash >= self.amount:
            state.pay(seat, self.creditor, self.amount, self.why)
        elif state.casinos[seat]:
            state.then(RaiseMoney(seat, self.amount), self)
        else:
            state.pay(seat, self.creditor, cash, self.why)
            for joker in state.jokers[seat]:
                state.emit(JokerReturned(seat, joker, Why.FORFEIT))
            state.emit(DebtCancelled(seat, self.amount - cash))
