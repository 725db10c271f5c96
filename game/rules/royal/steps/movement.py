"""Moving a token, and what the field does where it lands (rules 3, 12, 26, 28 and 29)."""

from dataclasses import dataclass

from game.rules.model import Chance, Move, Question, Word
from game.rules.royal.events import Declined, Idle, Moved, NothingHappened, Rolled
from game.rules.royal.moves import GO_TO, ONLY_ROLL, Go
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.casinos import Visit
from game.rules.royal.throws import TWO_DICE, Dice


@dataclass(frozen=True, slots=True)
class ThrowToMove(Chance[RoyalState]):
    seat: int

    @property
    def choices(self) -> tuple[Dice, ...]:
        return TWO_DICE

    def answer(self, state: RoyalState, move: Dice) -> None:
        state.emit(Rolled(self.seat, move))
        advance(state, self.seat, move.first + move.second)


@dataclass(frozen=True, slots=True)
class OfferRoll(Question[RoyalState]):
    """A further throw in the same turn."""

    seat: int

    @property
    def choices(self) -> tuple[Move, ...]:
        return ONLY_ROLL

    def answer(self, state: RoyalState, move: Word) -> None:
        state.then(ThrowToMove(self.seat))


@dataclass(frozen=True, slots=True)
class OfferFreeMove(Question[RoyalState]):
    seat: int
    fields: tuple[int, ...]

    @property
    def choices(self) -> list[Move]:
        return [*[GO_TO[field] for field in self.fields], Word.PASS]

    def check(self, move: Move) -> None:
        if not (isinstance(move, Go) and move.field in self.fields):
            Question.check(self, move)

    def answer(self, state: RoyalState, move: Go | Word) -> None:
        if isinstance(move, Go):
            state.emit(Moved(self.seat, state.fields[self.seat], move.field, 0, chosen=True))
            land(state, self.seat)
        else:
            state.emit(Declined(self.seat))


def destination(state: RoyalState, seat: int, steps: int) -> tuple[int, int]:
    """The field that `steps` lead to, and the steps really taken: the runner stays within the lap."""
    origin, length = state.fields[seat], len(state.board.track)
    if seat == state.lap:
        steps = max(min(0, state.board.lap_start - origin), min(steps, length - origin))
    return (origin + steps) % length, steps


def advance(state: RoyalState, seat: int, steps: int) -> None:
    field, steps = destination(state, seat, steps)
    place(state, seat, field, steps)
    if seat == state.lap and field == 0 and steps > 0:
        state.end((seat,))
    else:
        land(state, seat)


def place(state: RoyalState, seat: int, field: int, steps: int = 0) -> None:
    state.emit(Moved(seat, state.fields[seat], field, steps))


def land(state: RoyalState, seat: int) -> None:
    field = state.fields[seat]
    if field in state.applied:
        state.emit(NothingHappened(seat, Idle.APPLIED))
        return
    state.applied += (field,)
    what = state.board.track[field].what
    if isinstance(what, Casino):
        state.steps.append(Visit(seat, what))
    elif what.does:
        state.then(*what.does)
    else:
        state.emit(NothingHappened(seat, Idle.REST))
