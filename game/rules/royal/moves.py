"""The players' moves that take more than a word, and the deal of a casino or the draw of a joker."""

from dataclasses import dataclass

from game.rules.model import Move, SeatMove, TableMove, Word
from game.rules.royal.picks import Pick
from game.rules.royal.pieces import Casino, Joker
from game.rules.royal.spec import MOST_FIELDS

ONLY_ROLL = (Word.ROLL,)
BUY_OR_PASS = Word.BUY, Word.PASS


@dataclass(frozen=True, slots=True)
class Bet(Move):
    odds: int
    pick: Pick
    stake: int | None = None

    def __str__(self) -> str:
        return f"bet {self.odds}:1 {self.pick}" + ("" if self.stake is None else f" {self.stake}")


@dataclass(frozen=True, slots=True)
class Bid(Move):
    amount: int


@dataclass(frozen=True, slots=True)
class Go(Move):
    field: int


@dataclass(frozen=True, slots=True)
class Challenge(Move):
    casino: Casino


@dataclass(frozen=True, slots=True)
class Take(Move):
    casino: Casino


@dataclass(frozen=True, slots=True)
class Auction(Move):
    casino: Casino


@dataclass(frozen=True, slots=True)
class Sell(Move):
    casino: Casino


@dataclass(frozen=True, slots=True)
class Deal(Move):
    casino: Casino


@dataclass(frozen=True, slots=True)
class PlayJoker(Move):
    joker: Joker

    def __str__(self) -> str:
        return f"joker {self.joker}"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    joker: Joker


@dataclass(frozen=True, slots=True)
class Draw(Move):
    joker: Joker


@dataclass(frozen=True, slots=True)
class Choose(Move):
    """Options count from 1."""

    number: int


@dataclass(frozen=True, slots=True)
class DrawCard(Move):
    """Cards count from 1."""

    number: int

    def __str__(self) -> str:
        return f"event {self.number}"


class Rival(SeatMove):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Trade(TableMove):
    """`seat` gives `other` the casinos on some fields, takes those on others, and may pay (rule 59)."""

    other: int
    give: tuple[int, ...] = ()
    take: tuple[int, ...] = ()
    pay: int | None = None

    def __str__(self) -> str:
        sides = (("give", self.give), ("take", self.take))
        parts = [f"{word} {'+'.join(map(str, fields))}" for word, fields in sides if fields]
        paid = [] if self.pay is None else [f"pay {self.pay}"]
        return " ".join([f"trade {self.seat + 1} {self.other + 1}", *parts, *paid])


# Made once, because a question lists dozens of these at a time.
GO_TO = tuple(map(Go, range(MOST_FIELDS)))
DRAWS = {joker: Draw(joker) for joker in Joker}
