"""What a bargain does to two players' chances of winning, and whether a computer would strike it."""

from bisect import bisect_left
from typing import NamedTuple

from game.bots.royal.master.estimate import position_for
from game.bots.royal.sharp.position import Position, bit, bits, hand, position_of
from game.bots.royal.sharp.value import values
from game.rules.royal.moves import Trade
from game.rules.royal.state import RoyalState

# Whoever trades with everybody gains each time, so a computer wants more than its partner gets:
# so many times the partner's gain, and a lead on top.
SHARES = {"casual": 1.25, "steady": 1.4, "sharp": 1.5, "master": 1.5}
LEAD = 0.03
MARGIN = 0.02  # of its own chance: a smaller gain may be the estimate's error
DEAREST = 2  # times the list price, for casinos that give it no set
MOST_PRICES = 128


class Bargain(NamedTuple):
    """As the computer sees it. Casinos are bits, and a `price` below 0 is one that it pays."""

    gives: int
    gets: int
    price: int = 0


class Scales:
    """Weighs bargains between the computer in `seat` and one `partner`, in one position.

    A bargain must be good by both sharp's and master's estimate, or a partner could search for the
    errors of one.
    """

    def __init__(self, state: RoyalState, seat: int, partner: int, level: str) -> None:
        self.seat, self.partner = seat, partner
        self._state, self._share = state, SHARES.get(level, SHARES["casual"])
        positions = position_of(state), position_for(state, has_thrown=False)
        self._before = [(position, values(position)) for position in positions]
        self.position = positions[0]

    def bargain_of(self, trade: Trade) -> Bargain:
        give, take = (sum(1 << field for field in side) for side in (trade.give, trade.take))
        pay = trade.pay or 0
        return Bargain(give, take, -pay) if trade.seat == self.seat else Bargain(take, give, pay)

    def trade_of(self, bargain: Bargain) -> Trade:
        """The partner is named first, unless the computer pays."""
        gives, gets = (tuple(lot.bit_length() - 1 for lot in bits(side)) for side in bargain[:2])
        if bargain.price < 0:
            return Trade(self.seat, self.partner, gives, gets, -bargain.price)
        return Trade(self.partner, self.seat, gets, gives, bargain.price or None)

    def after(self, position: Position, bargain: Bargain) -> Position:
        swapped = position.handed(bargain.gives, self.partner).handed(bargain.gets, self.seat)
        return swapped.paid(self.partner, self.seat, bargain.price)

    def set_changes(self, bargain: Bargain) -> list[int]:
        """Return for the computer and its partner 1 if they gain a set, -1 if they lose theirs, or 0."""
        facts, moved = self.position.board_facts, bargain.gives | bargain.gets
        hands = (self.position.held[seat] for seat in (self.seat, self.partner))
        return [hand(facts, held ^ moved).has_set - hand(facts, held).has_set for held in hands]

    def spare_cash(self, seat: int) -> int:
        """Return a seat's cash above the highest stake, or above half a starting purse if that is less."""
        rules, cash = self._state.board.rules, self._state.cash
        half = rules.starting_cash // 2
        return max(0, cash[seat] - min(rules.maximum_stake or half, half))

    def gain(self, bargain: Bargain, seat: int) -> float:
        """Return the chance of winning that a seat gains, by master's estimate."""
        position, old = self._before[-1]
        return values(self.after(position, bargain))[seat] - old[seat]

    def accepts(self, bargain: Bargain) -> bool:
        if not bargain.gives and bargain.price >= 0:  # a present
            return True
        own_set, their_set = self.set_changes(bargain)
        if own_set < 0 or -bargain.price > self._most_to_pay(bargain.gets, own_set > 0):
            return False
        # A set for a set is met halfway.
        share, lead = (1.0, 0.0) if own_set == their_set == 1 else (self._share, LEAD)
        for position, old in self._before:
            new = values(self.after(position, bargain))
            own, theirs = (new[seat] - old[seat] for seat in (self.seat, self.partner))
            if own <= max(MARGIN * old[self.seat], share * theirs + lead):
                return False
        return True

    def _most_to_pay(self, casinos: int, for_a_set: bool) -> int:
        board, spare = self._state.board, self.spare_cash(self.seat)
        if for_a_set:
            return spare
        return min(spare, DEAREST * sum(board.price_of(one) for one in board.casinos if bit(one) & casinos))

    def at_least_price(self, gives: int, gets: int) -> Bargain | None:
        """Return the bargain for these casinos that is accepted and suits the partner best, if any is."""
        chip = self._state.board.rules.chip
        spare, theirs = self.spare_cash(self.seat), self._state.cash[self.partner]
        step = chip * ((spare + theirs) // chip // MOST_PRICES + 1)
        prices = range(-(spare // step) * step, theirs + 1, step)
        if not self.accepts(Bargain(gives, gets, prices[-1])):
            return None
        least = bisect_left(prices, True, key=lambda price: self.accepts(Bargain(gives, gets, price)))
        return Bargain(gives, gets, prices[least])
