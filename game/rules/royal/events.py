"""What can happen in Casino Royal. Following these alone keeps a picture of the table true."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.model import Event
from game.rules.royal.moves import Bet
from game.rules.royal.pieces import Casino, Joker, Party
from game.rules.royal.throws import Card, Dice, Throw


class Why(StrEnum):
    """Why money, a casino or a joker changed hands."""

    PURCHASE = "purchase"
    BET = "bet"
    FIELD = "field"
    JACKPOT = "jackpot"
    REFILL = "refill"
    OVERFLOW = "overflow"
    PRIZE = "prize"
    AUCTION = "auction"
    SALE = "sale"
    CHALLENGE = "challenge"
    FORFEIT = "forfeit"
    PLAYED = "played"
    TRAP = "trap"


class Idle(StrEnum):
    """Why a field asked nothing."""

    OWN_CASINO = "own_casino"
    NO_MONEY = "no_money"
    NO_STAKE = "no_stake"
    NO_CASINO = "no_casino"
    NO_RIVAL = "no_rival"
    NO_JOKER = "no_joker"
    EMPTY_PILE = "empty_pile"
    NOTHING_DUE = "nothing_due"
    ON_THE_LAP = "on_the_lap"
    APPLIED = "applied"
    REST = "rest"


@dataclass(frozen=True)
class OpeningThrown(Event):
    seat: int
    value: int


@dataclass(frozen=True)
class OpeningDecided(Event):
    """One seat begins; several are tied and throw again."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True)
class TurnLost(Event):
    seat: int


@dataclass(frozen=True)
class TurnSkipped(Event):
    seat: int


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    dice: Dice


@dataclass(frozen=True)
class Moved(Event):
    """`steps` is negative when going back, and 0 for a token that is lifted and put down."""

    seat: int
    origin: int
    field: int
    steps: int


@dataclass(frozen=True)
class NothingHappened(Event):
    seat: int
    why: Idle


@dataclass(frozen=True)
class Declined(Event):
    seat: int


@dataclass(frozen=True)
class Paid(Event):
    payer: Party
    payee: Party
    amount: int
    why: Why


@dataclass(frozen=True)
class CasinoPassed(Event):
    """None is the bank."""

    casino: Casino
    giver: int | None
    taker: int | None
    why: Why


@dataclass(frozen=True)
class SetMade(Event):
    seat: int
    runner: int | None  # who is on the lap meanwhile


@dataclass(frozen=True)
class JokerDrawn(Event):
    seat: int
    joker: Joker


@dataclass(frozen=True)
class JokerReturned(Event):
    seat: int
    joker: Joker
    why: Why


@dataclass(frozen=True)
class Challenged(Event):
    seat: int
    defender: int
    casino: Casino


@dataclass(frozen=True)
class BetPlaced(Event):
    seat: int
    bet: Bet


@dataclass(frozen=True)
class BetThrown(Event):
    seat: int
    bet: Bet
    throw: Throw
    won: bool


@dataclass(frozen=True)
class DebtCancelled(Event):
    seat: int
    amount: int


@dataclass(frozen=True)
class AuctionOpened(Event):
    seat: int
    casino: Casino


@dataclass(frozen=True)
class BidMade(Event):
    seat: int
    amount: int


@dataclass(frozen=True)
class BidderLeft(Event):
    seat: int
    asked: bool


@dataclass(frozen=True)
class NoBid(Event):
    casino: Casino


@dataclass(frozen=True)
class LapCardDrawn(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class LapBegan(Event):
    seat: int


@dataclass(frozen=True)
class LapBroken(Event):
    seat: int
