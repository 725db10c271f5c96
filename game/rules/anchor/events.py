"""What can happen in Anker en Zon."""

from dataclasses import dataclass

from game.rules.anchor.moves import Stakes
from game.rules.anchor.state import AnchorState, StateWithStakes
from game.rules.model import Event


@dataclass(slots=True, unsafe_hash=True)
class RoundBegan(Event):
    """It begins `afresh` when somebody has come or gone."""

    banker: int
    afresh: bool = False

    @property
    def begins_turn(self) -> int:
        return self.banker

    def advance(self, state: AnchorState) -> None:
        state.banker = self.banker
        state.stakes = [()] * len(state.cash)
        state.turns += not self.afresh


@dataclass(slots=True, unsafe_hash=True)
class Staked(Event):
    seat: int
    stakes: Stakes

    def advance(self, state: StateWithStakes) -> None:
        state.stakes[self.seat] = self.stakes


@dataclass(slots=True, unsafe_hash=True)
class FacesThrown(Event):
    banker: int
    faces: tuple[str, ...]


@dataclass(slots=True, unsafe_hash=True)
class RoundEnded(Event):
    banker: int

    def advance(self, state: AnchorState) -> None:
        state.banked[self.banker] += 1
        state.rounds += 1


@dataclass(frozen=True, slots=True)
class Part:
    """What a player won or lost on one square."""

    square: str
    stake: int
    hits: int
    result: int


@dataclass(slots=True, unsafe_hash=True)
class Reckoned(Event):
    seat: int
    parts: tuple[Part, ...]
    total: int


@dataclass(slots=True, unsafe_hash=True)
class Settled(Event):
    payer: int
    payee: int
    amount: int

    def advance(self, state: StateWithStakes) -> None:
        state.cash[self.payer] -= self.amount
        state.cash[self.payee] += self.amount


@dataclass(slots=True, unsafe_hash=True)
class BankerShort(Event):
    banker: int
    seat: int
    amount: int


@dataclass(slots=True, unsafe_hash=True)
class DroppedOut(Event):
    seat: int


@dataclass(slots=True, unsafe_hash=True)
class MoneyCounted(Event):
    """`seat` asked for it; None when the agreed circuits or rounds have been played."""

    seat: int | None
