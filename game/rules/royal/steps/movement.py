"""Moving a token, and what the field does where it lands (rules 3, 12, 26, 28, 29, 54 and 55)."""

from dataclasses import dataclass

from game.rules.model import Chance, Move, Question, Step, Word
from game.rules.royal.events import Declined, DoublesThrown, Idle, Moved, NothingHappened, Rolled, StartPassed
from game.rules.royal.moves import GO_TO, ONLY_ROLL, Go
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.casinos import Visit
from game.rules.royal.throws import Dice, Die

MOST_DOUBLES = 3


@dataclass(frozen=True, slots=True)
class ThrowToMove(Chance[RoyalState]):
    seat: int
    throws: tuple[Dice, ...] | tuple[Die, ...]

    @property
    def choices(self) -> tuple[Move, ...]:
        return self.throws

    def answer(self, state: RoyalState, move: Dice | Die) -> None:
        state.emit(Rolled(self.seat, move))
        if state.board.when.doubles and isinstance(move, Dice) and move.first == move.second:
            state.then(AfterDoubles(self.seat))
        advance(state, self.seat, sum(move.faces))


@dataclass(frozen=True, slots=True)
class AfterDoubles(Step[RoyalState]):
    seat: int

    def run(self, state: RoyalState) -> None:
        if state.doubles < MOST_DOUBLES and not state.skips[self.seat]:
            state.doubles += 1
            state.emit(DoublesThrown(self.seat))
            state.then(*state.board.when.doubles)


@dataclass(frozen=True, slots=True)
class OfferRoll(Question[RoyalState]):
    """A further throw in the same turn."""

    seat: int

    @property
    def choices(self) -> tuple[Move, ...]:
        return ONLY_ROLL

    def answer(self, state: RoyalState, move: Word) -> None:
        state.then(ThrowToMove(self.seat, state.board.throws))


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
    origin, board = state.fields[seat], state.board
    field, steps = destination(state, seat, steps)
    state.emit(Moved(seat, origin, field, steps))
    if seat == state.lap and field == 0 and steps > 0:
        state.end((seat,))
    elif board.when.passing_start and origin + steps >= len(board.track):
        state.emit(StartPassed(seat))
        state.then(*board.when.passing_start, Land(seat))
    else:
        land(state, seat)


@dataclass(frozen=True, slots=True)
class Land(Step[RoyalState]):
    seat: int

    def run(self, state: RoyalState) -> None:
        land(state, self.seat)


def land(state: RoyalState, seat: int) -> None:
    field = state.fields[seat]
    if field in state.applied:
        state.emit(NothingHappened(seat, Idle.APPLIED))
        return
    state.applied += (field,)
    place = state.board.track[field]
    if isinstance(what := place.what, Casino):
        state.then(Visit(seat, what), *place.own_effects)
    elif what.does:
        state.then(*what.does)
    else:
        state.emit(NothingHappened(seat, Idle.REST))
