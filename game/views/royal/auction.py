"""What is said in the saleroom: who leads, at what price, and who is out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.play.prompts.bid import BidDraft
from game.rules.model import Event
from game.rules.royal import events
from game.rules.royal.pieces import Casino
from game.rules.royal.steps.auction import MakeBid, RaiseMoney
from game.text.translator import Translator
from game.views.royal.players import RoyalGame, completing

Status = Literal["sells", "leads", "asked", "waiting", "out"]


@dataclass
class Sale:
    """An auction as far as it has been shown."""

    seller: int
    lot: Casino
    leader: int | None = None
    price: int = 0
    out: set[int] = field(default_factory=set)


def sale_of(shown: Sequence[Event]) -> Sale:
    opened = next(
        index for index in reversed(range(len(shown))) if isinstance(shown[index], events.AuctionOpened)
    )
    for event in shown[opened:]:
        match event:
            case events.AuctionOpened(seller, lot):
                sale = Sale(seller, lot)
            case events.BidMade(seat, amount):
                sale.leader, sale.price = seat, amount
            case events.BidderLeft(seat):
                sale.out.add(seat)
    return sale


class Bidder(NamedTuple):
    """`says` is what stands in their bubble: what the lot means to them."""

    status: Status
    plate: str
    says: str


def bidders(game: RoyalGame) -> dict[int, Bidder]:
    sale = sale_of(game.events)
    statuses = {seat: _status(game, sale, seat) for seat in game.shown.still_in}
    return {
        seat: Bidder(status, _plate(game, seat, status), _says(game, sale, seat, status))
        for seat, status in statuses.items()
    }


def _raising(game: RoyalGame) -> RaiseMoney | None:
    asked = game.ahead.question
    return asked.bidding.raising if isinstance(asked, MakeBid) else None


def need_for_money(game: RoyalGame) -> str:
    """Say why a casino is about to be auctioned."""
    if (raising := _raising(game)) is None:
        return ""
    short = raising.needed - game.shown.cash[raising.seat]
    return game.words("auction.needs", seat=raising.seat, needed=raising.needed, short=short)


def _plate(game: RoyalGame, seat: int, status: Status) -> str:
    words, raising = game.words, _raising(game)
    if status == "sells" and raising and raising.seat == seat:
        return words("auction.short", amount=words.brief(raising.needed - game.shown.cash[seat]))
    return words(f"auction.status.{status}")


def _status(game: RoyalGame, sale: Sale, seat: int) -> Status:
    """Somebody who could not pay the next bid is as good as out."""
    rules = game.shown.board.rules
    if seat in (sale.seller, sale.leader):
        return "sells" if seat == sale.seller else "leads"
    least = rules.minimum_bid if sale.leader is None else sale.price + rules.chip
    if seat in sale.out or game.shown.cash[seat] < least:
        return "out"
    asked = game.ahead.question
    is_asked = isinstance(asked, MakeBid) and (asked.seat, asked.bidding.lot) == (seat, sale.lot)
    return "asked" if is_asked else "waiting"


def _says(game: RoyalGame, sale: Sale, seat: int, status: Status) -> str:
    words, state, held = game.words, game.shown, game.shown.casinos[seat]
    if status != "sells":
        makes_set = status != "out" and sale.lot in completing(state.board, held)
        return words("auction.makes_set") if makes_set else ""
    if sale.lot in state.board.set_breakers(held):
        return words("gallery.ends_lap" if seat == state.lap else "gallery.breaks_set")
    return ""


def bid_label(words: Translator, draft: BidDraft) -> str:
    """Word the main button: the bid, or the limit up to which the table is to bid."""
    return words("auction.proxy" if draft.sets_limit else "auction.bid", amount=draft.amount.amount)
