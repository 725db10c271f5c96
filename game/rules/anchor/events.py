"""What can happen in Anker en Zon."""

from game.rules.anchor.moves import Stakes
from game.rules.model import Event, frozen


@frozen
class RoundBegan(Event):
    banker: int


@frozen
class Staked(Event):
    seat: int
    stakes: Stakes


@frozen
class FacesThrown(Event):
    banker: int
    faces: tuple[str, ...]


@frozen
class Part:
    """One square of a player's sum."""

    square: str
    stake: int
    hits: int
    result: int


@frozen
class Reckoned(Event):
    seat: int
    parts: tuple[Part, ...]
    total: int


@frozen
class Settled(Event):
    payer: int
    payee: int
    amount: int


@frozen
class BankerShort(Event):
    banker: int
    seat: int
    amount: int


@frozen
class DroppedOut(Event):
    seat: int


@frozen
class MoneyCounted(Event):
    """`seat` asked for it; None when the agreed circuits have been played."""

    seat: int | None
