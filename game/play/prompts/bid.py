"""A bid being made, and bidding for a person up to the limit that they have named."""

from game.play.prompts.amount import AmountDraft
from game.rules.model import Move, Word, within
from game.rules.royal.moves import Bid
from game.rules.royal.steps.auction import MakeBid

_MOST_RAISES = 40  # chip by chip, an auction with small chips would never end


def proxy_bid(question: MakeBid, limit: int) -> Move:
    """The least raise, or a pass once that would be over the limit."""
    bids = question.bids
    if bids.start > limit:
        return Word.PASS
    if question.bidding.leader is None:
        return Bid(bids.start)
    return Bid(within(bids, min(limit, question.bidding.price + limit // _MOST_RAISES)))


class BidDraft:
    """With `sets_limit`, the amount is the most that the table is to bid for the player."""

    def __init__(self, question: MakeBid) -> None:
        self.question, self.amount = question, AmountDraft(question.bids, 0)
        self.sets_limit = False

    @property
    def bid(self) -> Bid:
        return Bid(self.amount.amount)

    def toggle_limit(self) -> None:
        self.sets_limit = not self.sets_limit
        self.amount.set(self.amount.amount if self.sets_limit else 0)
