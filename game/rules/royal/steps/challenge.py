"""Challenges, in which one casino is bet against another (rules 6, 16 and 57)."""

from dataclasses import dataclass

from game.rules.model import Move, Question, Word
from game.rules.royal.events import Challenged, Declined, Why
from game.rules.royal.moves import Bet, Challenge, Take
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.betting import PlaceBet

ODDS = 1


@dataclass(frozen=True, slots=True)
class OfferChallenge(Question[RoyalState]):
    topic = "challenge"
    seat: int
    casinos: tuple[Casino, ...]

    @property
    def choices(self) -> list[Move]:
        return [*map(Challenge, self.casinos), Word.PASS]

    def check(self, move: Move) -> None:
        if not (isinstance(move, Challenge) and move.casino in self.casinos):
            Question.check(self, move)

    def answer(self, state: RoyalState, move: Challenge | Word) -> None:
        if not isinstance(move, Challenge):
            state.emit(Declined(self.seat))
            return
        casino, defender = move.casino, state.owner(move.casino)
        assert defender is not None
        state.emit(Challenged(self.seat, defender, casino))
        lines = {ODDS: state.board.bets[casino.game][ODDS]}
        cash = state.challenge_stake(self.seat)
        state.then(ChallengeBet(self.seat, casino.game, lines, None, defender, casino, cash))


@dataclass(frozen=True, slots=True)
class ChallengeBet(PlaceBet):
    topic = "challenge"
    rival: int
    casino: Casino
    cash: int = 0  # what a challenger without a casino loses

    def settle(self, state: RoyalState, bet: Bet, won: bool) -> None:
        if won:
            state.hand_over(self.casino, self.seat, Why.CHALLENGE)
        elif self.cash:
            state.pay(self.seat, self.rival, self.cash, Why.CHALLENGE)
        else:
            state.then(TakeCasino(self.rival, self.seat, tuple(sorted(state.casinos[self.seat]))))


@dataclass(frozen=True, slots=True)
class TakeCasino(Question[RoyalState]):
    topic = "challenge"
    seat: int
    challenger: int
    casinos: tuple[Casino, ...]

    @property
    def choices(self) -> list[Move]:
        return [*map(Take, self.casinos)]

    @property
    def is_forced(self) -> bool:
        return len(self.casinos) == 1

    def answer(self, state: RoyalState, move: Take) -> None:
        state.hand_over(move.casino, self.seat, Why.CHALLENGE)
