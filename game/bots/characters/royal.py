"""A style in Casino Royal: the favourite among the moves that are about as good as the level's own."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.bots.characters.leanings import Leaning, Lucky, is_lucky
from game.bots.royal import master
from game.bots.royal.last_chance import is_last_chance
from game.bots.royal.sharp import PATIENCE, auctions
from game.bots.royal.sharp.answers import weighed, worth_of
from game.bots.royal.sharp.position import Position, position_of
from game.rules.model import Move, within
from game.rules.royal.moves import Bet, Bid
from game.rules.royal.picks import win_chance
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import PlaceBet

_MOST_PICKS = 40  # looked at of an offer, which can have billions

_JUMPS = (2, 4, 8)  # in chips above the least bid


class RoyalStyle(NamedTuple):
    questions: tuple[type, ...]  # those in which it leans
    leaning: Leaning
    tolerance: float  # the chance of winning that one move may give away
    lucky: Lucky


class Styled(NamedTuple):
    move: Move
    cost: float  # the chance of winning given away


def decide(
    style: RoyalStyle, level: str, plain: Callable[[RoyalState, Random], Move], state: RoyalState, rng: Random
) -> Move:
    return styled(style, level, state, plain(state, rng)).move


def styled(style: RoyalStyle, level: str, state: RoyalState, plain: Move) -> Styled:
    """What the guest plays where their level would play `plain`."""
    own = Styled(_with_lucky_pick(state, plain, style.lucky), 0.0)
    # Late in a game a leaning would only put off its end.
    if not isinstance(state.question, style.questions) or state.turns > PATIENCE * len(state.cash):
        return own
    # With little chance left, any move would be within the tolerance, even giving up.
    if is_last_chance(state):
        return own
    chances = chances_after(state, level, plain)
    near = [
        Styled(_with_lucky_pick(state, move, style.lucky), chances[plain] - chance)
        for move, chance in chances.items()
        if chances[plain] - chance <= style.tolerance
    ]
    # Of moves that are liked alike, the nearest in worth: a style is not meant to raise the level either.
    return max([own, *near], key=lambda one: (style.leaning(state, one.move), -abs(one.cost)))


def _with_lucky_pick(state: RoyalState, move: Move, lucky: Lucky) -> Move:
    """Swap a bet's pick for the guest's lucky one, if that has the same odds and chance."""
    if not isinstance(move, Bet) or not isinstance(question := state.question, PlaceBet):
        return move
    picks = (
        offer.nth(index)
        for offer in question.lines[move.odds]
        if win_chance(offer) == win_chance(move.pick)
        for index in range(min(offer.count, _MOST_PICKS))
    )
    return replace(move, pick=next((pick for pick in picks if is_lucky(pick, lucky)), move.pick))


def chances_after(state: RoyalState, level: str, plain: Move) -> dict[Move, float]:
    """Return the win chance after `plain` and each likely alternative. Below master, sharp estimates it."""
    if level == "master":
        return {option.move: option.value for option in master.options(state, also=plain)}
    position = position_of(state)
    chances = {option.move: option.value for option in weighed(state, position)}
    if isinstance(question := state.question, MakeBid):
        legal = question.bids
        amounts = [within(legal, legal.start + chips * legal.step) for chips in _JUMPS]
        for amount in [*amounts, *([plain.amount] if isinstance(plain, Bid) else [])]:
            chances[Bid(amount)] = _after_bid(state, position, question, amount)
    if plain not in chances:
        chances[plain] = worth_of(state, position, plain)
    return chances


def _after_bid(state: RoyalState, position: Position, question: MakeBid, amount: int) -> float:
    """Return the win chance after a bid. Sharp weighs one bid only, so no other is offered to it."""
    only = replace(question, bids=range(amount, amount + 1, question.bids.step))
    options = auctions.bids(position, only, auctions.debt_behind(state))
    return next(option.value for option in options if isinstance(option.move, Bid))
