"""The chances by which a guest tells what a favourite move would cost."""

from dataclasses import replace

from game.bots.amounts import within
from game.bots.royal import master
from game.bots.royal.sharp import auctions
from game.bots.royal.sharp.answers import weighed, worth_of
from game.bots.royal.sharp.position import Position, position_of
from game.rules.model import Move
from game.rules.royal.moves import Bid
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid

_JUMPS = (2, 4, 8)  # in chips above the least bid


def chances_after(state: RoyalState, level: str, plain: Move) -> dict[Move, float]:
    """Of `plain` and the other answers worth weighing. The levels below master go by sharp's estimate."""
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
    """Sharp weighs one bid only, so it is asked as if no other were legal."""
    only = replace(question, bids=range(amount, amount + 1, question.bids.step))
    options = auctions.bids(position, only, auctions.debt_behind(state))
    return next(option.value for option in options if isinstance(option.move, Bid))
