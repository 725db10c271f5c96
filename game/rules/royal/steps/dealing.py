"""Casinos that are dealt before the game begins (rule 36)."""

from dataclasses import dataclass

from game.rules.model import Chance, Move, Step
from game.rules.royal.events import Why
from game.rules.royal.moves import Deal
from game.rules.royal.pieces import Casino, House
from game.rules.royal.state import RoyalState


@dataclass(frozen=True, slots=True)
class DealTo(Step[RoyalState]):
    seat: int

    def run(self, state: RoyalState) -> None:
        state.then(
            DealCasino(self.seat, tuple(one for one in state.board.casinos if state.owner(one) is None))
        )


@dataclass(frozen=True, slots=True)
class DealCasino(Chance[RoyalState]):
    seat: int
    unsold: tuple[Casino, ...]

    @property
    def choices(self) -> list[Move]:
        return [*map(Deal, self.unsold)]

    def answer(self, state: RoyalState, move: Deal) -> None:
        state.hand_over(move.casino, self.seat, Why.DEAL)
        state.pay(self.seat, House.CASHBOX, state.board.rules.casino_price, Why.PURCHASE)
