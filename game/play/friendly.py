"""The Friendly game: a board with the rules that keep everybody in it."""

from dataclasses import replace
from functools import lru_cache

from game.play.changed_boards import with_rules
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard
from game.rules.royal.effects import MayChallenge
from game.rules.royal.spec import RoyalRules

PAYOUTS: dict[tuple[int, ...], tuple[int, ...]] = {
    (-1, 0, 1, 2): (-1, 1, 2, 3),
    (-2, 1, 2, 3): (-2, 2, 3, 4),
}
"""What a square pays in the Friendly game, by what it pays in the leaflet."""

_CLASSIC_CASH, _ALLOWANCE, _STAKE_LIMIT = 1_500_000, 200_000, 300_000


@lru_cache(maxsize=16)
def friendly(board: Board) -> Board:
    """Return the board itself where Friendly would change nothing."""
    if isinstance(board, RoyalBoard):
        return _royal(board)
    assert isinstance(board, AnchorBoard)
    return _anchor(board)


def allowance_on(board: RoyalBoard) -> int:
    """Return the board's own allowance, or else one that buys a casino."""
    cheapest = min(map(board.price_of, board.casinos))
    return board.rules.allowance or _scaled(_ALLOWANCE, board.rules, least=cheapest)


def _scaled(amount: int, rules: RoyalRules, least: int) -> int:
    """Return a sum of the classic board as the same share of the starting cash, in whole chips."""
    chips = round(amount * rules.starting_cash / _CLASSIC_CASH / rules.chip)
    return max(rules.minimum_stake, min(rules.starting_cash, max(least, chips * rules.chip)))


def _royal(board: RoyalBoard) -> Board:
    """A board's own sums hold. Whoever has had the allowance can afford to challenge."""
    rules, allowance = board.rules, allowance_on(board)
    limit = rules.maximum_stake or _scaled(_STAKE_LIMIT, rules, least=2 * rules.minimum_stake)
    challenge = rules.cash_challenge or (allowance if board.has_effect(MayChallenge) else None)
    changed = with_rules(
        board, allowance=allowance, cash_challenge=challenge, maximum_stake=limit, trading=True
    )
    return board if changed.rules == rules else changed


def _anchor(board: AnchorBoard) -> Board:
    """A cloth with any payouts of its own was balanced by its maker, and stays as it is."""
    if any(square.net not in PAYOUTS for square in board.squares.values()):
        return board
    squares = {name: replace(square, net=PAYOUTS[square.net]) for name, square in board.squares.items()}
    return replace(board, squares=squares)
