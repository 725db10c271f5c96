"""One round: stakes, throw, settlement, and the bank passes on (rules 31 to 35, and 39 to 44)."""

from dataclasses import dataclass

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.events import (
    BankerShort,
    DroppedOut,
    FacesThrown,
    MoneyCounted,
    Part,
    Reckoned,
    RoundBegan,
    RoundEnded,
    Settled,
    Staked,
)
from game.rules.anchor.moves import Faces, Stake, Stakes
from game.rules.anchor.state import AnchorState, StateWithStakes
from game.rules.model import (
    Chance,
    IllegalMove,
    Join,
    Move,
    PlayerJoined,
    PlayerLeft,
    Question,
    Step,
    TableMove,
    Word,
)


@dataclass(frozen=True, slots=True)
class Round(Step[AnchorState]):
    banker: int
    afresh: bool = False

    def run(self, state: AnchorState) -> None:
        state.emit(RoundBegan(self.banker, self.afresh))
        punters = [seat for seat in state.others(self.banker) if state.cash[seat]]
        minimum = state.board.rules.minimum_after(state.rounds)
        staking = [
            PlaceStakes(seat, state.board, state.cash[seat], minimum, seat == punters[0]) for seat in punters
        ]
        state.then(
            *staking, BankerThrows(self.banker, state.board), PassBank(self.banker, (*punters, self.banker))
        )


@dataclass(frozen=True, slots=True)
class PlaceStakes(Question[AnchorState]):
    topic = "stakes"
    pattern = "stake SQUARE AMOUNT ..."
    seat: int
    board: Cloth
    cash: int
    minimum: int = 0  # of this round, if it has risen
    is_first: bool = False
    may_stop: bool = True

    @property
    def is_between_turns(self) -> bool:
        return self.is_first

    def interrupt(self, state: AnchorState, move: Move) -> None:
        assert isinstance(move, TableMove) and state.banker is not None
        banker = state.banker
        joins = isinstance(move, Join)
        state.emit(
            PlayerJoined(move.seat, self.board.rules.starting_cash) if joins else PlayerLeft(move.seat)
        )
        state.steps.clear()
        state.then(
            Round(next(seat for seat in (banker, *state.others(banker)) if state.cash[seat]), afresh=True)
        )

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.STOP,) if self.may_stop else ()

    @property
    def least(self) -> int:
        return min(max(self.minimum, self.board.rules.minimum_stake), self.cash)

    def worst_loss(self, stakes: Stakes) -> int:
        return sum(amount * self.board.squares[square].cover for square, amount in stakes)

    def room(self, square: str, stakes: Stakes = ()) -> int:
        """The most that can be added to `square` on top of `stakes`."""
        chip, most = self.board.rules.chip, self.board.rules.maximum_stake
        covered = (self.cash - self.worst_loss(stakes)) // (self.board.squares[square].cover * chip) * chip
        return min(covered, most - sum(amount for _, amount in stakes)) if most else covered

    def check(self, move: Move) -> None:
        if not isinstance(move, Stake):
            Question.check(self, move)
            return
        chip, named = self.board.rules.chip, [square for square, _ in move.stakes]
        for square, amount in move.stakes:
            if square not in self.board.squares:
                raise IllegalMove("unknown_square", text=square, known=list(self.board.squares))
            if named.count(square) > 1:
                raise IllegalMove("twice", text=square)
            if amount < chip:
                raise IllegalMove("stake_too_low", least=chip)
            if amount % chip:
                raise IllegalMove("not_whole_chips", chip=chip)
        total, most = sum(amount for _, amount in move.stakes), self.board.rules.maximum_stake
        if total < self.least:
            raise IllegalMove("stake_too_low", least=self.least)
        if most and total > most:
            raise IllegalMove("stake_too_high", most=most)
        if (worst := self.worst_loss(move.stakes)) > self.cash:
            raise IllegalMove("not_covered", worst=worst, cash=self.cash)

    def answer(self, state: AnchorState, move: Stake | Word) -> None:
        if isinstance(move, Stake):
            state.emit(Staked(self.seat, move.stakes))
        else:
            count_money(state, self.seat)


@dataclass(frozen=True, slots=True)
class BankerThrows(Question[AnchorState]):
    seat: int
    board: Cloth
    may_stop: bool = True

    @property
    def topic(self) -> str:
        return "bank" if self.may_stop else "stakes"

    @property
    def choices(self) -> tuple[Move, ...]:
        return (Word.THROW, Word.STOP) if self.may_stop else (Word.THROW,)

    def answer(self, state: AnchorState, move: Word) -> None:
        if move is Word.THROW:
            state.then(ThrowFaces(self.seat, self.board))
        else:
            count_money(state, self.seat)


@dataclass(frozen=True, slots=True)
class ThrowFaces(Chance[StateWithStakes]):
    seat: int
    board: Cloth

    @property
    def choices(self) -> tuple[Faces, ...]:
        return self.board.throws

    def check(self, move: Move) -> None:
        """Six dice have too many throws to look through."""
        faces = move.faces if isinstance(move, Faces) else ()
        if len(faces) != self.board.rules.dice or not all(face in self.board.squares for face in faces):
            raise IllegalMove("not_now")

    def answer(self, state: StateWithStakes, move: Faces) -> None:
        banker = self.seat
        state.emit(FacesThrown(banker, move.faces))
        sums = [
            self._reckon(seat, state.stakes[seat], move)
            for seat in state.others(banker)
            if state.stakes[seat]
        ]
        for one in sums:
            state.emit(one)
        for lost in [one for one in sums if one.total < 0]:
            _pay(state, lost.seat, banker, -lost.total)
        for won in [one for one in sums if one.total > 0]:
            unpaid = max(0, won.total - state.cash[banker])
            _pay(state, banker, won.seat, won.total - unpaid)
            if unpaid:
                state.emit(BankerShort(banker, won.seat, unpaid))

    def _reckon(self, seat: int, stakes: Stakes, throw: Faces) -> Reckoned:
        parts = []
        for square, amount in stakes:
            hits = throw.faces.count(square)
            parts.append(Part(square, amount, hits, amount * self.board.squares[square].net[hits]))
        return Reckoned(seat, tuple(parts), sum(part.result for part in parts))


@dataclass(frozen=True, slots=True)
class PassBank(Step[AnchorState]):
    """`players` took part in the round, clockwise from the banker's left."""

    banker: int
    players: tuple[int, ...]

    def run(self, state: AnchorState) -> None:
        state.emit(RoundEnded(self.banker))
        for seat in self.players:
            if not state.cash[seat]:
                state.emit(DroppedOut(seat))
        left, rules = [seat for seat in self.players if state.cash[seat]], state.board.rules
        if len(left) == 1:
            state.end((left[0],))
        elif state.rounds == state.last_round or (rules.circuits and state.circuits >= rules.circuits):
            count_money(state, None)
        else:
            state.then(Round(self.banker if rules.banker == "fixed" and self.banker in left else left[0]))


def _pay(state: StateWithStakes, payer: int, payee: int, amount: int) -> None:
    if amount:
        state.emit(Settled(payer, payee, amount))


def count_money(state: AnchorState, asked_by: int | None) -> None:
    state.emit(MoneyCounted(asked_by))
    state.end(state.leaders)
