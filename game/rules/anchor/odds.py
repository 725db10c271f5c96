"""How likely it is that the banker cannot pay (rule 33)."""

from fractions import Fraction
from functools import lru_cache

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stakes


@lru_cache(maxsize=8)
def chance_of_shortfall(board: Cloth, stakes: Stakes, cash: int) -> Fraction:
    """`stakes` are everybody's. The banker collects first, so only the balance must be covered."""
    short = sum(
        ways
        for faces, ways in board.kinds_of_throw.items()
        if sum(amount * board.squares[name].net[faces.count(name)] for name, amount in stakes) > cash
    )
    return Fraction(short, len(board.throws))
