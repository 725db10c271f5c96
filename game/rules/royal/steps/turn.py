"""Dealing, whose turn it is, and announcing the winner's lap (rules 2, 3, 25, 36 to 43, 56, 58)."""

from dataclasses import dataclass
from functools import cache

from game.rules.model import (
    Chance,
    Join,
    Leave,
    Move,
    PlayerJoined,
    PlayerLeft,
    Question,
    Step,
    TableMove,
    Word,
)
from game.rules.royal.events import (
    GameCounted,
    LapBegan,
    LapCardDrawn,
    Moved,
    OpeningDecided,
    OpeningThrown,
    TurnBegan,
    TurnSkipped,
    Why,
)
from game.rules.royal.moves import ONLY_ROLL, Deal, Trade
from game.rules.royal.pieces import Casino, House
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.movement import ThrowToMove
from game.rules.royal.steps.trading import check_trade, strike
from game.rules.royal.throws import THROWS, Card, Die, Game, Throw


@dataclass(frozen=True, slots=True)
class DealTo(Step[RoyalState]):
    seat: int

    def run(self, state: RoyalState) -> None:
        unsold, held = (
            [one for one in state.board.casinos if state.owner(one) is None],
            state.casinos[self.seat],
        )
        if state.board.rules.fair_deal:
            unlike = [
                one
                for one in unsold
                if all(one.colour != own.colour and one.game is not own.game for own in held)
            ]
            unsold = unlike or unsold
        if unsold:
            state.then(DealCasino(self.seat, tuple(unsold)))


@dataclass(frozen=True, slots=True)
class DealCasino(Chance[RoyalState]):
    seat: int
    unsold: tuple[Casino, ...]

    @property
    def choices(self) -> list[Move]:
        return [*map(Deal, self.unsold)]

    def answer(self, state: RoyalState, move: Deal) -> None:
        state.hand_over(move.casino, self.seat, Why.DEAL)
        state.pay(self.seat, House.CASHBOX, state.board.price_of(move.casino), Why.PURCHASE)


@dataclass(frozen=True, slots=True)
class OpeningThrow(Chance[RoyalState]):
    seat: int
    throwers: tuple[int, ...]
    thrown: tuple[int, ...]

    @property
    def choices(self) -> tuple[Throw, ...]:
        return THROWS[Game.DICE]

    def answer(self, state: RoyalState, move: Die) -> None:
        state.emit(OpeningThrown(self.seat, move.value))
        thrown = (*self.thrown, move.value)
        if len(thrown) < len(self.throwers):
            state.then(OpeningThrow(self.throwers[len(thrown)], self.throwers, thrown))
            return
        best = tuple(seat for seat, value in zip(self.throwers, thrown, strict=True) if value == max(thrown))
        state.emit(OpeningDecided(best))
        state.then(Turn(best[0]) if len(best) == 1 else OpeningThrow(best[0], best, ()))


@dataclass(frozen=True, slots=True)
class Turn(Step[RoyalState]):
    """Begins a seat's turn. The next one always waits at the bottom of the stack."""

    seat: int

    def run(self, state: RoyalState) -> None:
        seat = self.seat
        if state.first is None:
            state.first = seat
        elif seat == state.first:
            state.rounds += 1
        if state.last_round and state.rounds >= state.last_round and state.lap is None:
            _count(state, stopped=False)
            return
        state.steps.append(_turn((seat + 1) % len(state.cash)))
        if state.skips[seat]:
            state.emit(TurnSkipped(seat))
        elif seat not in state.away:
            state.applied, state.doubles = (), 0
            state.emit(TurnBegan(seat))
            if (allowance := state.board.rules.allowance) and not state.casinos[seat]:
                state.pay(House.BANK, seat, max(0, allowance - state.cash[seat]), Why.ALLOWANCE)
            _ask_to_roll(state, seat)


@dataclass(frozen=True, slots=True)
class AskAgain(Step[RoyalState]):
    """After a move of the table's, the turn's question is asked as the position now stands."""

    seat: int

    def run(self, state: RoyalState) -> None:
        if self.seat not in state.away:
            _ask_to_roll(state, self.seat)


def _ask_to_roll(state: RoyalState, seat: int) -> None:
    may_announce = state.lap is None and state.board.holds_set(state.casinos[seat])
    state.steps.append(_roll_or_announce(seat, may_announce, seat == state.lap))


def _count(state: RoyalState, stopped: bool) -> None:
    state.emit(GameCounted(stopped))
    state.end(state.leaders)


@dataclass(frozen=True, slots=True)
class RollOrAnnounce(Question[RoyalState]):
    seat: int
    may_announce: bool
    on_lap: bool = False

    @property
    def topic(self) -> str:
        return "lap" if self.may_announce or self.on_lap else "turn"

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.ANNOUNCE, Word.ROLL) if self.may_announce else ONLY_ROLL

    def answer(self, state: RoyalState, move: Word) -> None:
        if not (self.may_announce and move is Word.ANNOUNCE):
            state.steps.append(ThrowToMove(self.seat, state.board.throws))
        elif state.board.rules.lap_card:
            state.steps.append(DrawLapCard(self.seat))
        else:
            _begin_lap(state, self.seat)

    @property
    def is_between_turns(self) -> bool:
        return True

    def check_interruption(self, state: RoyalState, move: TableMove) -> None:
        assert isinstance(move, Trade)
        check_trade(state, move)

    def interrupt(self, state: RoyalState, move: Move) -> None:
        rules = state.board.rules
        state.then(AskAgain(self.seat))
        if isinstance(move, Leave):
            state.emit(PlayerLeft(move.seat))
        elif isinstance(move, Join):
            state.then(*[DealTo(move.seat)] * rules.dealt * (rules.fair_deal and move.seat in state.never_in))
            state.emit(PlayerJoined(move.seat, rules.starting_cash))
        elif isinstance(move, Trade):
            strike(state, move)
        else:
            _count(state, stopped=True)


# Every turn needs these two steps. They are frozen, so each is made once and used again.
_turn, _roll_or_announce = cache(Turn), cache(RollOrAnnounce)


@dataclass(frozen=True, slots=True)
class DrawLapCard(Chance[RoyalState]):
    seat: int

    @property
    def choices(self) -> tuple[Throw, ...]:
        return THROWS[Game.CARDS]

    def answer(self, state: RoyalState, move: Card) -> None:
        state.emit(LapCardDrawn(self.seat, move))
        if move.colour == "red":
            _begin_lap(state, self.seat)


def _begin_lap(state: RoyalState, seat: int) -> None:
    state.emit(Moved(seat, state.fields[seat], state.board.lap_start, 0))
    state.emit(LapBegan(seat))
