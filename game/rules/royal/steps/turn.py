"""Who begins, whose turn it is, and announcing the winner's lap (rules 2, 3 and 25)."""

from game.rules.frozen import shared
from game.rules.model import Chance, Move, Question, Step, Word, frozen
from game.rules.royal.events import (
    LapBegan,
    LapCardDrawn,
    OpeningDecided,
    OpeningThrown,
    TurnBegan,
    TurnSkipped,
)
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.movement import ThrowToMove, place
from game.rules.royal.throws import THROWS, Card, Die, Game, Throw

_ROLL, _ANNOUNCE = Word.ROLL, Word.ANNOUNCE  # an enum is slow to give its members


@frozen
class OpeningThrow(Chance[RoyalState]):
    seat: int
    throwers: tuple[int, ...]
    thrown: tuple[int, ...]

    @property
    def choices(self) -> tuple[Throw, ...]:
        return THROWS[Game.DICE]

    def answer(self, state: RoyalState, move: Die) -> None:
        state.events.append(OpeningThrown(self.seat, move.value))
        thrown = (*self.thrown, move.value)
        if len(thrown) < len(self.throwers):
            state.then(OpeningThrow(self.throwers[len(thrown)], self.throwers, thrown))
            return
        best = tuple(seat for seat, value in zip(self.throwers, thrown, strict=True) if value == max(thrown))
        state.events.append(OpeningDecided(best))
        state.then(_turn(best[0]) if len(best) == 1 else OpeningThrow(best[0], best, ()))


@frozen
class Turn(Step[RoyalState]):
    """The next turn always waits at the bottom of the stack."""

    seat: int

    def run(self, state: RoyalState) -> None:
        seat = self.seat
        state.steps.append(_turn((seat + 1) % len(state.cash)))
        if state.skips[seat]:
            state.skips[seat] -= 1
            state.events.append(TurnSkipped(seat))
            return
        state.turn = seat
        state.turns += 1
        state.applied = ()
        state.events.append(_turn_began(seat))
        may_announce = state.lap is None and state.board.holds_set(state.casinos[seat])
        state.steps.append(_roll_or_announce(seat, may_announce))


@frozen
class RollOrAnnounce(Question[RoyalState]):
    seat: int
    may_announce: bool

    @property
    def choices(self) -> tuple[Move, ...]:
        return (_ANNOUNCE, _ROLL) if self.may_announce else (_ROLL,)

    def check(self, move: Move) -> None:
        if move is not _ROLL:
            Question.check(self, move)

    def answer(self, state: RoyalState, move: Word) -> None:
        state.steps.append(_throw_to_move(self.seat) if move is _ROLL else DrawLapCard(self.seat))


@frozen
class DrawLapCard(Chance[RoyalState]):
    seat: int

    @property
    def choices(self) -> tuple[Throw, ...]:
        return THROWS[Game.CARDS]

    def answer(self, state: RoyalState, move: Card) -> None:
        state.events.append(LapCardDrawn(self.seat, move))
        if move.colour == "red":
            place(state, self.seat, 0)
            state.lap = self.seat
            state.events.append(LapBegan(self.seat))


_turn = shared(Turn)
_turn_began = shared(TurnBegan)
_roll_or_announce = shared(RollOrAnnounce)
_throw_to_move = shared(ThrowToMove)
