"""What can happen in Casino Royal. Following these alone keeps a picture of the table true."""

from enum import StrEnum

from game.rules.model import Event, frozen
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


@frozen
class OpeningThrown(Event):
    seat: int
    value: int


@frozen
class OpeningDecided(Event):
    """One seat begins; several are tied and throw again."""

    seats: tuple[int, ...]


@frozen
class TurnBegan(Event):
    seat: int


@frozen
class TurnLost(Event):
    seat: int


@frozen
class TurnSkipped(Event):
    seat: int


@frozen
class Rolled(Event):
    seat: int
    dice: Dice


@frozen
class Moved(Event):
    """`steps` is negative when going back, and 0 for a token that is lifted and put down."""

    seat: int
    origin: int
    field: int
    steps: int


@frozen
class NothingHappened(Event):
    seat: int
    why: Idle


@frozen
class Declined(Event):
    seat: int


@frozen
class Paid(Event):
    payer: Party
    payee: Party
    amount: int
    why: Why


@frozen
class CasinoPassed(Event):
    """None is the bank."""

    casino: Casino
    giver: int | None
    taker: int | None
    why: Why


@frozen
class SetMade(Event):
    seat: int
    runner: int | None  # who is on the lap meanwhile


@frozen
class JokerDrawn(Event):
    seat: int
    joker: Joker


@frozen
class JokerReturned(Event):
    seat: int
    joker: Joker
    why: Why


@frozen
class Challenged(Event):
    seat: int
    defender: int
    casino: Casino


@frozen
class BetPlaced(Event):
    seat: int
    bet: Bet


@frozen
class BetThrown(Event):
    seat: int
    bet: Bet
    throw: Throw
    won: bool


@frozen
class DebtCancelled(Event):
    seat: int
    amount: int


@frozen
class AuctionOpened(Event):
    seat: int
    casino: Casino


@frozen
class BidMade(Event):
    seat: int
    amount: int


@frozen
class BidderLeft(Event):
    seat: int
    asked: bool


@frozen
class NoBid(Event):
    casino: Casino


@frozen
class LapCardDrawn(Event):
    seat: int
    card: Card


@frozen
class LapBegan(Event):
    seat: int


@frozen
class LapBroken(Event):
    seat: int
