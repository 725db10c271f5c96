"""What every level knows about the stakes that it may lay."""

from functools import lru_cache

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.model import within


@lru_cache(maxsize=8)
def all_edges(board: Cloth) -> dict[str, float]:
    """What each square gains on average. Remembered, as exact fractions cost more than a decision."""
    return {name: float(square.expected) for name, square in board.squares.items()}


def affordable(question: PlaceStakes) -> list[str]:
    return [name for name in question.board.squares if question.room(name) >= question.least]


def careful_room(question: PlaceStakes, name: str, stakes: Stakes = ()) -> int:
    """The most that can be added to a square so that the worst throw takes at most half the purse."""
    spare = question.cash // 2 - question.worst_loss(stakes)
    return min(question.room(name, stakes), spare // question.board.squares[name].cover)


def careful_edges(question: PlaceStakes) -> dict[str, float]:
    """Return the edges of the squares on which the least stake risks at most half the purse, or else risks
    least.
    """
    edges = all_edges(question.board)
    risks = {name: question.worst_loss(((name, question.least),)) for name in affordable(question)}
    bearable = max(question.cash // 2, min(risks.values()))
    return {name: edges[name] for name, risk in risks.items() if risk <= bearable}


def amounts(question: PlaceStakes, name: str) -> range:
    return range(question.least, question.room(name) + 1, question.board.rules.chip)


def careful_amount(question: PlaceStakes, name: str, wanted: int) -> int:
    return within(amounts(question, name), min(wanted, careful_room(question, name)))


def worth_trying(question: PlaceStakes, laid: list[Stakes], steps: int) -> list[tuple[str, int]]:
    """Single stakes from the least to the most, beginning with the least on the best square."""
    edges, squares = all_edges(question.board), question.board.squares
    staked = {name for stakes in laid for name, _ in stakes}
    # Squares that pay alike differ only in who else is on them.
    kinds = {name if name in staked else squares[name].net: name for name in affordable(question)}
    tried = (
        (name, within(amounts(question, name), question.room(name) * step // steps))
        for name in sorted(kinds.values(), key=lambda name: -edges[name])
        for step in range(steps + 1)
    )
    return list(dict.fromkeys(tried))
