"""The course of any bet: pick, throw, jokers, settlement (rules 14, 18 and 19)."""

from dataclasses import dataclass

from game.rules.model import Chance, IllegalMove, Move, Question, Word, check_amount
from game.rules.royal.events import BetPlaced, BetThrown, Declined, JokerReturned, Why
from game.rules.royal.moves import Bet, PlayJoker
from game.rules.royal.picks import Lines
from game.rules.royal.pieces import Joker
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import THROWS, Game, Throw


@dataclass(frozen=True, slots=True)
class PlaceBet(Question[RoyalState]):
    """Each reason to bet is a subclass, which says what winning and losing mean.

    `rival` is the player on the other side, if any; `stakes` is None where nothing is staked.
    """

    pattern = "bet ODDS PICK"
    seat: int
    game: Game
    lines: Lines
    stakes: range | None
    rival: int | None

    @property
    def least_stake(self) -> int | None:
        return None if self.stakes is None else self.stakes.start

    def check(self, move: Move) -> None:
        if not isinstance(move, Bet):
            Question.check(self, move)
            return
        if move.odds not in self.lines:
            raise IllegalMove("odds_not_offered", odds=[f"{odds}:1" for odds in self.lines])
        for offer in self.lines[move.odds]:
            if offer.allows(move.pick):
                break
        else:
            raise IllegalMove("pick_not_offered", odds=move.odds, offers=self.lines[move.odds])
        if self.stakes is not None:
            check_amount(move.stake or 0, self.stakes, "stake")
        elif move.stake is not None:
            raise IllegalMove("no_stake")

    def answer(self, state: RoyalState, move: Bet | Word) -> None:
        if isinstance(move, Bet):
            state.emit(BetPlaced(self.seat, move))
            state.steps.append(ThrowForBet(self.seat, self, move))
        else:
            self.decline(state)

    def decline(self, state: RoyalState) -> None:
        state.emit(Declined(self.seat))

    def settle(self, state: RoyalState, bet: Bet, won: bool) -> None:
        raise NotImplementedError

    def jokers_of(self, state: RoyalState, seat: int | None) -> tuple[Joker, ...]:
        """The jokers with which `seat` could annul this bet."""
        if seat is None or (seat != self.seat and state.board.rules.jokers_for == "bettor"):
            return ()
        return tuple([joker for joker in state.jokers[seat] if joker.serves(self.game)])


@dataclass(frozen=True, slots=True)
class ThrowForBet(Chance[RoyalState]):
    seat: int
    wager: PlaceBet
    bet: Bet

    @property
    def choices(self) -> tuple[Throw, ...]:
        return THROWS[self.wager.game]

    def answer(self, state: RoyalState, move: Throw) -> None:
        won = self.bet.pick.wins(move)
        state.emit(BetThrown(self.seat, self.bet, move, won))
        loser = self.wager.rival if won else self.seat
        if loser is not None and state.jokers[loser] and (jokers := self.wager.jokers_of(state, loser)):
            state.then(OfferJoker(loser, self, move, tuple(dict.fromkeys(jokers))))
        else:
            self.wager.settle(state, self.bet, won)


@dataclass(frozen=True, slots=True)
class OfferJoker(Question[RoyalState]):
    """The loser may annul the throw, and the same bet is played again."""

    topic = "jokers"
    seat: int
    thrown: ThrowForBet
    throw: Throw
    jokers: tuple[Joker, ...]

    @property
    def choices(self) -> list[Move]:
        return [*map(PlayJoker, self.jokers), Word.ACCEPT]

    def answer(self, state: RoyalState, move: PlayJoker | Word) -> None:
        if isinstance(move, PlayJoker):
            state.emit(JokerReturned(self.seat, move.joker, Why.PLAYED))
            state.then(self.thrown)
        else:
            self.thrown.wager.settle(state, self.thrown.bet, won=self.seat != self.thrown.seat)
