"""What every level does alike in a swap and a round of Anker en Zon."""

from statistics import fmean

from game.bots.amounts import within
from game.bots.royal import worth
from game.rules.anchor.moves import Stake
from game.rules.anchor.round import PlaceStakes
from game.rules.royal.state import RoyalState


def best_stake(question: PlaceStakes) -> tuple[Stake, float]:
    """The least on the square that loses least, or a tenth of the purse on one that gains. With its edge."""
    squares = question.board.squares
    edges = {
        name: float(one.expected) for name, one in squares.items() if question.room(name) >= question.least
    }
    name = max(edges, key=edges.__getitem__)
    legal = range(question.least, question.room(name) + 1, question.board.rules.chip)
    return Stake(((name, within(legal, question.cash // 10 if edges[name] > 0 else 0)),)), edges[name]


def outlook_from(state: RoyalState, seat: int, field: int) -> float:
    """What the next throw from a field brings on average."""
    totals, length = [sum(throw.faces) for throw in state.board.throws], len(state.board.track)
    worths = {
        total: worth.walking(state, seat, field, total) + worth.landing(state, seat, (field + total) % length)
        for total in set(totals)
    }
    return fmean(worths[total] for total in totals)
