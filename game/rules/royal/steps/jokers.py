"""Buying and losing jokers (rules 7, 8 and 20). Playing one is part of betting."""

from dataclasses import dataclass

from game.rules.model import Chance, Move, Question, Word
from game.rules.royal.events import Declined, JokerDrawn, JokerReturned, Why
from game.rules.royal.moves import BUY_OR_PASS, DRAWS, Discard, Draw
from game.rules.royal.pieces import House, Joker
from game.rules.royal.state import RoyalState


@dataclass(frozen=True, slots=True)
class OfferPile(Question[RoyalState]):
    topic = "jokers"
    seat: int
    price: int

    @property
    def choices(self) -> tuple[Move, ...]:
        return BUY_OR_PASS

    def answer(self, state: RoyalState, move: Word) -> None:
        if move is Word.BUY:
            state.pay(self.seat, House.CASHBOX, self.price, Why.PURCHASE)
            state.then(DrawJoker(self.seat, state.undrawn or state.returned[:1]))
        else:
            state.emit(Declined(self.seat))


@dataclass(frozen=True, slots=True)
class DrawJoker(Chance[RoyalState]):
    seat: int
    jokers: tuple[Joker, ...]

    @property
    def choices(self) -> list[Move]:
        return [DRAWS[joker] for joker in self.jokers]

    def answer(self, state: RoyalState, move: Draw) -> None:
        state.emit(JokerDrawn(self.seat, move.joker))


@dataclass(frozen=True, slots=True)
class JokerTrap(Question[RoyalState]):
    topic = "jokers"
    seat: int
    jokers: tuple[Joker, ...]

    @property
    def choices(self) -> list[Move]:
        return [*map(Discard, self.jokers)]

    @property
    def is_forced(self) -> bool:
        return len(self.jokers) == 1

    def answer(self, state: RoyalState, move: Discard) -> None:
        state.emit(JokerReturned(self.seat, move.joker, Why.TRAP))
