"""A bargain being put together, and handed to and fro until it is struck or dropped."""

from collections.abc import Collection

from game.play.prompts.amount import AmountDraft
from game.rules.royal.moves import Trade
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.trading import traders


def partners(state: RoyalState, seat: int) -> list[int]:
    """Return with whom a seat could strike a bargain, in the order of play."""
    free = traders(state)
    others = state.others(seat) if seat in free else ()
    return [one for one in others if one in free and (state.casinos[seat] or state.casinos[one])]


def openers(state: RoyalState, people: Collection[int]) -> list[int]:
    """Return the people who could make an offer, beginning with whoever has the turn."""
    able = (seat for seat in people if partners(state, seat))
    return sorted(able, key=lambda seat: (seat - (state.turn or 0)) % len(state.cash))


def likeliest_partner(state: RoyalState, seat: int) -> int:
    """Prefer somebody who holds what would make the seat's set, and then anybody with a casino."""

    def promise(other: int) -> tuple[bool, bool]:
        own, held = state.casinos[seat], state.casinos[other]
        return any(state.board.holds_set(own | {one}) for one in held), bool(held)

    return max(partners(state, seat), key=promise)


class TradeDraft:
    """`actor` is the side that is to speak. Any change to an offer makes it a counter-offer."""

    def __init__(self, state: RoyalState, left: int, right: int) -> None:
        self.state, self.sides, self.actor = state, (left, right), left
        self.laid: frozenset[Casino] = frozenset()
        self.standing: Trade | None = None  # what the other side has offered
        self._pay(left, 0)

    def _pay(self, payer: int, amount: int) -> None:
        self.payer = payer
        self.money = AmountDraft(range(0, self.state.cash[payer] + 1, self.state.board.rules.chip), amount)

    def opposite(self, seat: int) -> int:
        return self.sides[seat == self.sides[0]]

    def given(self, seat: int) -> list[Casino]:
        return sorted(self.state.casinos[seat] & self.laid)

    def kept(self, seat: int) -> list[Casino]:
        return sorted(self.state.casinos[seat] - self.laid)

    def afterwards(self, seat: int) -> frozenset[Casino]:
        return frozenset((*self.kept(seat), *self.given(self.opposite(seat))))

    def toggle(self, casino: Casino) -> None:
        self.laid ^= {casino}

    def change_payer(self) -> None:
        self._pay(self.opposite(self.payer), self.money.amount)

    def with_sides(self, left: int, right: int) -> "TradeDraft":
        """Begin anew. Whoever stays leaves their casinos on the counter."""
        draft = TradeDraft(self.state, left, right)
        draft.laid = self.laid & (self.state.casinos[left] | self.state.casinos[right])
        return draft

    @property
    def trade(self) -> Trade | None:
        """None until a casino lies on the counter."""
        first = self.payer if self.money.amount else self.sides[0]
        second = self.opposite(first)
        give, take = (tuple(sorted(one.field for one in self.given(seat))) for seat in (first, second))
        return Trade(first, second, give, take, self.money.amount or None) if self.laid else None

    @property
    def is_agreed(self) -> bool:
        """Whether the counter holds just what the other side has offered."""
        return self.standing is not None and self.trade == self.standing

    def hand_over(self) -> None:
        self.actor, self.standing = self.opposite(self.actor), self.trade

    def hand_back(self) -> None:
        """The offer was declined. It stays on the counter, to be bettered."""
        self.actor, self.standing = self.opposite(self.actor), None

    def receive(self, trade: Trade, by: int) -> None:
        """Lay out one side's offer for the other to answer."""
        fields = {*trade.give, *trade.take}
        self.laid = frozenset(one for one in self.state.board.casinos if one.field in fields)
        self._pay(trade.seat, trade.pay or 0)
        self.actor = by
        self.hand_over()
