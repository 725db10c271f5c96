"""How a computer answers an offer, and when it makes one."""

import random
from collections.abc import Collection
from heapq import nlargest
from typing import Literal, NamedTuple

from game.bots.royal.bargains import Bargain, Scales
from game.bots.royal.sharp.position import bits, hand
from game.rules.royal.moves import Trade
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.trading import traders

Reason = Literal["good", "too_little", "gives_a_set", "breaks_my_set", "needs_cash"]

MOST_PRICED = 30  # swaps for which a price is sought, however large the board
WORTH_ASKING = 0.015  # the chance of winning that each side must gain by a computer's own offer
FAVOURITES = 3  # an offer is drawn from so many, so that a declined one need not come again


class Reply(NamedTuple):
    """`counter` is a legal bargain between the same two that the computer would accept."""

    accepts: bool
    reason: Reason
    counter: Trade | None = None


def reply(state: RoyalState, trade: Trade, seat: int, level: str) -> Reply:
    """Answer a legal offer for `seat`, which is one of its two sides. It takes at most half a second."""
    scales = Scales(state, seat, trade.other if seat == trade.seat else trade.seat, level)
    offer = scales.bargain_of(trade)
    if scales.accepts(offer):
        return Reply(True, "good")
    counter = _counter(scales, offer)
    return Reply(False, _objection(scales, offer), scales.trade_of(counter) if counter else None)


def _objection(scales: Scales, offer: Bargain) -> Reason:
    own_set, their_set = scales.set_changes(offer)
    if own_set < 0:
        return "breaks_my_set"
    if their_set > 0:
        return "gives_a_set"
    return "needs_cash" if -offer.price > scales.spare_cash(scales.seat) else "too_little"


def _counter(scales: Scales, offer: Bargain) -> Bargain | None:
    """Return the offer at another price if one will do, or else with one casino changed."""
    gives, gets, _ = offer
    if repriced := scales.at_least_price(gives, gets):
        return repriced
    others = bits(scales.position.held[scales.partner] & ~gets)
    swaps = {(gives, kept | lot) for lot in others for kept in (gets, 0)}
    swaps |= {(gives & ~lot, gets) for lot in bits(gives) if lot != gives}
    priced = _priced(scales, sorted(swaps), MOST_PRICED)
    return max(priced, key=lambda bargain: scales.gain(bargain, scales.partner), default=None)


def _priced(scales: Scales, swaps: list[tuple[int, int]], most: int) -> list[Bargain]:
    """Return the accepted bargains for the swaps that bring the two sides nearest to sets."""
    facts, held = scales.position.board_facts, scales.position.held

    def promise(swap: tuple[int, int]) -> float:
        hands = (hand(facts, held[seat] ^ swap[0] ^ swap[1]) for seat in (scales.seat, scales.partner))
        return sum(2 * one.has_set + one.progress for one in hands)

    return [found for swap in nlargest(most, swaps, key=promise) if (found := scales.at_least_price(*swap))]


def propose(
    state: RoyalState, seat: int, level: str, people: Collection[int], rng: random.Random
) -> Trade | None:
    """Return a legal offer that is good for `seat` and for one of the `people`, if there is one."""
    free = traders(state)
    partners = [one for one in free if one in people and one != seat and seat in free]
    offers: list[tuple[float, Trade]] = []
    for partner in partners:
        scales = Scales(state, seat, partner, level)
        for bargain in _priced(scales, _useful_swaps(scales), max(1, MOST_PRICED // len(partners))):
            gain = min(scales.gain(bargain, side) for side in (seat, partner))
            if gain >= WORTH_ASKING and bargain.price <= scales.spare_cash(partner):
                offers.append((gain, scales.trade_of(bargain)))
    return rng.choice(nlargest(FAVOURITES, offers, key=lambda offer: offer[0]))[1] if offers else None


def _useful_swaps(scales: Scales) -> list[tuple[int, int]]:
    """Return the sales and one-for-one swaps in which each casino goes with one that its taker has."""
    families, held = scales.position.board_facts.families, scales.position.held

    def useful(giver: int, taker: int) -> list[int]:
        begun = [family for family in families if family & held[taker]]
        return [0, *(lot for lot in bits(held[giver]) if any(family & lot for family in begun))]

    own, theirs = useful(scales.seat, scales.partner), useful(scales.partner, scales.seat)
    return [(gives, gets) for gives in own for gets in theirs if gives or gets]
