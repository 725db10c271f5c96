"""What can happen in Anker en Zon."""

from dataclasses import dataclass

from game.rules.anchor.moves import Stakes
from game.rules.model import Event


@dataclass(frozen=True)
class RoundBegan(Event):
    banker: int


@dataclass(frozen=True)
class Staked(Event):
    seat: int
    stakes: Stakes


@dataclass(frozen=True)
class FacesThrown(Event):
    banker: int
    faces: tuple[str, ...]


@dataclass(frozen=True)
class Part:
    """One square of a player's sum."""

    square: str
    stake: int
    hits: int
    result: int


@dataclass(frozen=True)
class Reckoned(Event):
    seat: int
    parts: tuple[Part, ...]
    total: int


@dataclass(frozen=True)
class Settled(Event):
    payer: int
    payee: int
    amount: int


@dataclass(frozen=True)
class BankerShort(Event):
    banker: int
    seat: int
    amount: int


@dataclass(frozen=True)
class DroppedOut(Event):
    seat: int


@dataclass(frozen=True)
class MoneyCounted(Event):
    """`seat` asked for it; None when the agreed circuits have been played."""

    seat: int | None
