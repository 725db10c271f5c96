"""Bets against the house, without a stake: the cashbox and the Grand Slam (rules 9 and 13)."""

from dataclasses import dataclass, field

from game.rules.declaring import Money, Odds, about
from game.rules.model import Move, Question, Word
from game.rules.royal.events import Why
from game.rules.royal.moves import Bet
from game.rules.royal.pieces import House
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet
from game.rules.royal.throws import Game


@dataclass(frozen=True, slots=True)
class CashboxBet(PlaceBet):
    topic = "cashbox"

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.PASS,)

    def settle(self, state: RoyalState, bet: Bet, won: bool) -> None:
        if won:
            state.pay(House.CASHBOX, self.seat, state.cashbox, Why.JACKPOT)
            state.pay(House.BANK, House.CASHBOX, state.board.rules.cashbox_start, Why.REFILL)


@dataclass(frozen=True, slots=True)
class Rung:
    game: Game = field(metadata=about("The game of this bet."))
    odds: Odds = field(metadata=about("The line of the bet card to pick from."))
    prize: Money = field(metadata=about("What winning this rung is worth."))


@dataclass(frozen=True, slots=True)
class LadderBet(PlaceBet):
    """Collect `offer`, or bet for the first of the `rungs` that are left."""

    topic = "ladder"
    offer: int
    rungs: tuple[Rung, ...]

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.COLLECT,)

    def decline(self, state: RoyalState) -> None:
        state.pay(House.BANK, self.seat, self.offer, Why.PRIZE)

    def settle(self, state: RoyalState, bet: Bet, won: bool) -> None:
        if won and len(self.rungs) > 1:
            state.then(climb(state, self.seat, self.rungs[0].prize, self.rungs[1:]))
        elif won:
            state.pay(House.BANK, self.seat, self.rungs[0].prize, Why.PRIZE)


@dataclass(frozen=True, slots=True)
class CollectOffer(Question[RoyalState]):
    """Asked by a ladder without rungs: the player can only collect its offer."""

    seat: int
    offer: int

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.COLLECT,)

    def answer(self, state: RoyalState, move: Word) -> None:
        state.pay(House.BANK, self.seat, self.offer, Why.PRIZE)


def climb(state: RoyalState, seat: int, offer: int, rungs: tuple[Rung, ...]) -> Question[RoyalState]:
    if not rungs:
        return CollectOffer(seat, offer)
    game, odds = rungs[0].game, rungs[0].odds
    return LadderBet(seat, game, {odds: state.board.bets[game][odds]}, None, None, offer, rungs)


def climbing_worth(board: BoardSpec, rungs: tuple[Rung, ...]) -> float:
    """What betting on the first rung brings on average, stopping at the best moment after it."""
    ahead = 0.0
    for rung in reversed(rungs):
        ahead = board.best_chance(rung.game, rung.odds) * max(rung.prize, ahead)
    return ahead
