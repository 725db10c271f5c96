"""The Friendly game: a board with the rules that keep everybody in it."""

from dataclasses import replace
from functools import lru_cache

from game.play.house_rules import with_rules
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard

_CLASSIC_CASH, _ALLOWANCE, _STAKE_LIMIT = 1_500_000, 200_000, 300_000
_PAYOUTS: dict[tuple[int, ...], tuple[int, ...]] = {
    (-1, 0, 1, 2): (-1, 1, 2, 3),
    (-2, 1, 2, 3): (-2, 2, 3, 4),
}


@lru_cache(maxsize=16)
def friendly(board: Board) -> Board:
    """Return the board itself where Friendly would change nothing."""
    if isinstance(board, RoyalBoard):
        return _royal(board)
    assert isinstance(board, AnchorBoard)
    squares = {name: replace(one, net=_PAYOUTS.get(one.net, one.net)) for name, one in board.squares.items()}
    return board if squares == board.squares else replace(board, squares=squares)


def _royal(board: RoyalBoard) -> Board:
    """The sums go by the starting cash, and a board's own hold."""
    rules = board.rules

    def scaled(amount: int) -> int:
        return max(1, round(amount * rules.starting_cash / _CLASSIC_CASH / rules.chip)) * rules.chip

    changed = with_rules(
        board,
        allowance=rules.allowance or scaled(_ALLOWANCE),
        cash_challenge=rules.cash_challenge or scaled(_ALLOWANCE),
        maximum_stake=rules.maximum_stake or max(rules.minimum_stake, scaled(_STAKE_LIMIT)),
        trading=True,
    )
    return board if changed.rules == rules else changed
