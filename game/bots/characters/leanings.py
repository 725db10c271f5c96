"""How much a guest likes a move in Casino Royal. The higher, the better; only the order counts."""

from collections.abc import Callable

from game.rules.model import Move, Word
from game.rules.royal.effects import BuyJoker, Ladder, MayChallenge
from game.rules.royal.moves import Bet, Bid, Challenge, Go, PlayJoker, Take
from game.rules.royal.picks import Pick
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.casinos import OfferCasino
from game.rules.royal.throws import Game

Leaning = Callable[[RoyalState, Move], float]
Lucky = tuple[str | int, ...]
"""Traits, such as `red`, and numbers."""


def is_lucky(pick: Pick, lucky: Lucky) -> bool:
    return pick.name in lucky or any(value in lucky for value in pick.values)


def picking(lucky: Lucky) -> Leaning:
    return lambda state, move: isinstance(move, Bet) and is_lucky(move.pick, lucky)


def high_stakes(state: RoyalState, move: Move) -> float:
    """The share of the purse."""
    return (move.stake or 0) / state.cash[_seat(state)] if isinstance(move, Bet) else 0


def low_stakes(state: RoyalState, move: Move) -> float:
    return -high_stakes(state, move)


def long_odds(state: RoyalState, move: Move) -> float:
    return move.odds if isinstance(move, Bet) else 0


def short_odds(state: RoyalState, move: Move) -> float:
    return -long_odds(state, move)


def high_bids(state: RoyalState, move: Move) -> float:
    """The raise in chips."""
    question = state.question
    return (
        question.bids.index(move.amount) + 1 if isinstance(question, MakeBid) and isinstance(move, Bid) else 0
    )


def one_more_go(state: RoyalState, move: Move) -> float:
    return isinstance(move, PlayJoker | Bet) or _leads_to(state, move, Ladder)


def hoarding(state: RoyalState, move: Move) -> float:
    return move in (Word.BUY, Word.ACCEPT) or _leads_to(state, move, BuyJoker)


def duels(state: RoyalState, move: Move) -> float:
    return isinstance(move, Challenge) or _leads_to(state, move, MayChallenge)


def roulette_casinos(state: RoyalState, move: Move) -> float:
    casino = _aimed_at(state, move)
    is_visit = isinstance(move, Go) and casino is not None and state.owner(casino) is not None
    return casino is not None and casino.game is Game.ROULETTE and not is_visit


def against_the_richest(state: RoyalState, move: Move) -> float:
    casino, rivals = _aimed_at(state, move), [one for one in state.others(_seat(state)) if state.casinos[one]]
    return bool(rivals) and casino in state.casinos[max(rivals, key=state.cash.__getitem__)]


def _seat(state: RoyalState) -> int:
    assert state.question is not None
    return state.question.seat


def _leads_to(state: RoyalState, move: Move, effect: type) -> bool:
    return isinstance(move, Go) and any(isinstance(one, effect) for one in state.board.track[move.field].does)


def _aimed_at(state: RoyalState, move: Move) -> Casino | None:
    match move, state.question:
        case (Challenge(casino) | Take(casino), _) | (Word.BUY, OfferCasino(casino=casino)):
            return casino
        case Bid(), MakeBid(bidding=bidding):
            return bidding.lot
        case Go(field), _ if isinstance(what := state.board.track[field].what, Casino):
            return what
    return None
