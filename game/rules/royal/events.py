"""What can happen in Casino Royal. Every change to a position that players can see is an event."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from game.rules.anchor.moves import Stakes
from game.rules.declaring import Text
from game.rules.model import Event
from game.rules.royal.moves import Bet, Trade
from game.rules.royal.pieces import Casino, House, Joker, Party, without
from game.rules.royal.throws import Card, Dice, Die, Throw


class RoyalStateLike(Protocol):
    """What events change in a `RoyalState`, which cannot be imported here because it imports them."""

    banker: int | None
    cash: list[int]
    decks: Mapping[str, tuple[int, ...]]
    stakes: list[Stakes]
    cashbox: int
    casinos: list[frozenset[Casino]]
    fields: list[int]
    jokers: list[tuple[Joker, ...]]
    undrawn: tuple[Joker, ...]
    returned: tuple[Joker, ...]
    lap: int | None
    skips: list[int]
    turn: int | None
    turns: int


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
    DEAL = "deal"
    ALLOWANCE = "allowance"
    TRADE = "trade"
    RENT = "rent"
    COVER = "cover"  # the bank pays what a banker cannot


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
    NO_SWAP = "no_swap"
    NO_PUNTERS = "no_punters"


@dataclass(slots=True, unsafe_hash=True)
class OpeningThrown(Event):
    seat: int
    value: int


@dataclass(slots=True, unsafe_hash=True)
class OpeningDecided(Event):
    """One seat begins; several are tied and throw again."""

    seats: tuple[int, ...]


@dataclass(slots=True, unsafe_hash=True)
class TurnBegan(Event):
    seat: int

    @property
    def begins_turn(self) -> int:
        return self.seat

    def advance(self, state: RoyalStateLike) -> None:
        state.turn = self.seat
        state.turns += 1


@dataclass(slots=True, unsafe_hash=True)
class TurnLost(Event):
    seat: int
    turns: int = 1

    def advance(self, state: RoyalStateLike) -> None:
        state.skips[self.seat] += self.turns


@dataclass(slots=True, unsafe_hash=True)
class TurnSkipped(Event):
    seat: int

    def advance(self, state: RoyalStateLike) -> None:
        state.skips[self.seat] -= 1


@dataclass(slots=True, unsafe_hash=True)
class Rolled(Event):
    seat: int
    dice: Dice | Die


@dataclass(slots=True, unsafe_hash=True)
class Moved(Event):
    """`steps` is negative when going back, and 0 for a token that is lifted and put down."""

    seat: int
    origin: int
    field: int
    steps: int
    chosen: bool = False  # by a free move

    def advance(self, state: RoyalStateLike) -> None:
        state.fields[self.seat] = self.field


@dataclass(slots=True, unsafe_hash=True)
class NothingHappened(Event):
    seat: int
    why: Idle


@dataclass(slots=True, unsafe_hash=True)
class Declined(Event):
    seat: int


@dataclass(slots=True, unsafe_hash=True)
class Paid(Event):
    payer: Party
    payee: Party
    amount: int
    why: Why

    def advance(self, state: RoyalStateLike) -> None:
        for party, change in ((self.payer, -self.amount), (self.payee, self.amount)):
            if isinstance(party, int):
                state.cash[party] += change
            elif party is House.CASHBOX:
                state.cashbox += change


@dataclass(slots=True, unsafe_hash=True)
class CasinoPassed(Event):
    """A `giver` or `taker` of None is the bank."""

    casino: Casino
    giver: int | None
    taker: int | None
    why: Why

    def advance(self, state: RoyalStateLike) -> None:
        if self.giver is not None:
            state.casinos[self.giver] -= {self.casino}
        if self.taker is not None:
            state.casinos[self.taker] |= {self.casino}


@dataclass(slots=True, unsafe_hash=True)
class Traded(Event):
    """A bargain has been struck. Its casinos and its money follow."""

    trade: Trade


@dataclass(slots=True, unsafe_hash=True)
class SetMade(Event):
    seat: int
    runner: int | None  # who is on the lap meanwhile


@dataclass(slots=True, unsafe_hash=True)
class JokerDrawn(Event):
    seat: int
    joker: Joker

    def advance(self, state: RoyalStateLike) -> None:
        if state.undrawn:
            state.undrawn = without(state.undrawn, self.joker)
        else:
            state.returned = state.returned[1:]
        state.jokers[self.seat] += (self.joker,)


@dataclass(slots=True, unsafe_hash=True)
class JokerReturned(Event):
    """The joker goes under the pile (rule 20)."""

    seat: int
    joker: Joker
    why: Why

    def advance(self, state: RoyalStateLike) -> None:
        state.jokers[self.seat] = without(state.jokers[self.seat], self.joker)
        state.returned += (self.joker,)


@dataclass(slots=True, unsafe_hash=True)
class Challenged(Event):
    seat: int
    defender: int
    casino: Casino


@dataclass(slots=True, unsafe_hash=True)
class BetPlaced(Event):
    seat: int
    bet: Bet


@dataclass(slots=True, unsafe_hash=True)
class BetThrown(Event):
    seat: int
    bet: Bet
    throw: Throw
    won: bool


@dataclass(slots=True, unsafe_hash=True)
class DebtCancelled(Event):
    seat: int
    amount: int


@dataclass(slots=True, unsafe_hash=True)
class AuctionOpened(Event):
    seat: int
    casino: Casino


@dataclass(slots=True, unsafe_hash=True)
class BidMade(Event):
    seat: int
    amount: int


@dataclass(slots=True, unsafe_hash=True)
class BidderLeft(Event):
    seat: int
    asked: bool


@dataclass(slots=True, unsafe_hash=True)
class NoBid(Event):
    casino: Casino


@dataclass(slots=True, unsafe_hash=True)
class LapCardDrawn(Event):
    seat: int
    card: Card


@dataclass(slots=True, unsafe_hash=True)
class LapBegan(Event):
    seat: int

    def advance(self, state: RoyalStateLike) -> None:
        state.lap = self.seat


@dataclass(slots=True, unsafe_hash=True)
class LapBroken(Event):
    seat: int

    def advance(self, state: RoyalStateLike) -> None:
        state.lap = None


@dataclass(slots=True, unsafe_hash=True)
class GameCounted(Event):
    """The table has stopped the game, or else the last round is over."""

    stopped: bool

    def advance(self, state: RoyalStateLike) -> None:
        state.turns -= self.stopped  # one had begun, and was never played


@dataclass(slots=True, unsafe_hash=True)
class StartPassed(Event):
    seat: int


@dataclass(slots=True, unsafe_hash=True)
class DoublesThrown(Event):
    seat: int


@dataclass(slots=True, unsafe_hash=True)
class CardDrawn(Event):
    """`index` is the card's place in the deck's list, and `left` the cards that are still in the deck."""

    seat: int
    deck: str
    index: int
    left: tuple[int, ...]

    def advance(self, state: RoyalStateLike) -> None:
        state.decks = {**state.decks, self.deck: self.left}


@dataclass(slots=True, unsafe_hash=True)
class OptionChosen(Event):
    seat: int
    text: Text = field(hash=False)
    reply: Text | None = field(default=None, hash=False)


@dataclass(slots=True, unsafe_hash=True)
class RentDue(Event):
    seat: int
    owner: int
    casino: Casino
    amount: int


@dataclass(slots=True, unsafe_hash=True)
class OutcomeThrown(Event):
    """`text` is that of the outcome which the die fits."""

    seat: int
    die: Die
    text: Text | None = field(hash=False)


@dataclass(slots=True, unsafe_hash=True)
class RivalNamed(Event):
    seat: int
    rival: int


@dataclass(slots=True, unsafe_hash=True)
class Swapped(Event):
    seat: int
    rival: int

    def advance(self, state: RoyalStateLike) -> None:
        state.fields[self.seat], state.fields[self.rival] = state.fields[self.rival], state.fields[self.seat]


@dataclass(slots=True, unsafe_hash=True)
class BankTaken(Event):
    """A round of Anker en Zon begins, or with None it ends."""

    banker: int | None

    def advance(self, state: RoyalStateLike) -> None:
        state.banker, state.stakes = self.banker, [()] * len(state.cash)
