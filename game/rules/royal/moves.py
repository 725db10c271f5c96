"""The players' moves that take more than a word, and the draw of a joker."""

from game.rules.model import Move, Word, frozen
from game.rules.royal.picks import Pick
from game.rules.royal.pieces import Casino, Joker

BUY_OR_PASS = Word.BUY, Word.PASS


@frozen
class Bet(Move):
    odds: int
    pick: Pick
    stake: int | None = None

    def __str__(self) -> str:
        return f"bet {self.odds}:1 {self.pick}" + ("" if self.stake is None else f" {self.stake}")


@frozen
class Bid(Move):
    amount: int

    def __str__(self) -> str:
        return f"bid {self.amount}"


@frozen
class Go(Move):
    field: int

    def __str__(self) -> str:
        return f"go {self.field}"


@frozen
class Challenge(Move):
    casino: Casino

    def __str__(self) -> str:
        return f"challenge {self.casino}"


@frozen
class Take(Move):
    casino: Casino

    def __str__(self) -> str:
        return f"take {self.casino}"


@frozen
class Auction(Move):
    casino: Casino

    def __str__(self) -> str:
        return f"auction {self.casino}"


@frozen
class Sell(Move):
    casino: Casino

    def __str__(self) -> str:
        return f"sell {self.casino}"


@frozen
class PlayJoker(Move):
    joker: Joker

    def __str__(self) -> str:
        return f"joker {self.joker}"


@frozen
class Discard(Move):
    joker: Joker

    def __str__(self) -> str:
        return f"discard {self.joker}"


@frozen
class Draw(Move):
    joker: Joker

    def __str__(self) -> str:
        return f"draw {self.joker}"
