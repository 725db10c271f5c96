"""A style in Anker en Zon: the level's stake, laid the guest's way on squares that pay alike.

The bank's edge is steep, so no style stakes more on average than its level does. Nor does one spread
its chips further, as that takes away the swings that win a game.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.bots.anchor.levels import is_count_near
from game.bots.anchor.stakes import careful_room
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Move

_ENOUGH_TO_SPARE = 8  # chips

Liking = Callable[[AnchorState, PlaceStakes, str], float]
"""Of a square."""


class AnchorStyle(NamedTuple):
    square: Liking
    total: Callable[[AnchorState, int, int], int] | None = None  # of the level's chips and the least
    keeps_a_spare: bool = False  # one chip goes on the second favourite


def decide(
    style: AnchorStyle, plain: Callable[[AnchorState, Random], Move], state: AnchorState, rng: Random
) -> Move:
    move, question = plain(state, rng), state.question
    # Near the count it matters who else is on a square, and every chip may decide.
    if not isinstance(move, Stake) or not isinstance(question, PlaceStakes) or is_count_near(state):
        return move
    squares, chip = state.board.squares, state.board.rules.chip
    free = sorted(squares, key=lambda name: -style.square(state, question, name))

    def favourite_like(square: str) -> str | None:
        return next((name for name in free if squares[name].net == squares[square].net), None)

    stakes = []
    for square, amount in move.stakes:
        free.remove(name := favourite_like(square) or square)
        stakes.append((name, amount))
    (name, amount), *others = stakes
    room = careful_room(question, name, tuple(others))
    if style.total and squares[name].expected < 0 and amount <= room:
        least = max(chip, question.least - sum(one for _, one in others))
        amount = max(least, min(room // chip, style.total(state, amount // chip, least // chip)) * chip)
    if style.keeps_a_spare and amount >= _ENOUGH_TO_SPARE * chip and (second := favourite_like(name)):
        return Stake(((name, amount - chip), *others, (second, chip)))
    return Stake(((name, amount), *others))


# Which square


def named(*names: str) -> Liking:
    """On a cloth without these, each seat keeps to a square of its own."""

    def liking(state: AnchorState, question: PlaceStakes, square: str) -> float:
        if square in names:
            return len(names) - names.index(square)
        return -((list(state.board.squares).index(square) - question.seat) % len(state.board.squares))

    return liking


def by_turns(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return _is_due(state, square, state.rounds)


def three_goes_each(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return _is_due(state, square, 1 + state.rounds // 3)


def _is_due(state: AnchorState, square: str, turn: int) -> bool:
    squares = state.board.squares
    alike = [name for name in squares if squares[name].net == squares[square].net]
    return square == alike[turn % len(alike)]


def most_backed(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return sum(_on(stakes, square) for stakes in state.stakes)


def least_backed(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return by_turns(state, question, square) / 2 - most_backed(state, question, square)


def beside_the_last(state: AnchorState, question: PlaceStakes, square: str) -> float:
    laid = [state.stakes[seat] for seat in state.others(question.seat) if state.stakes[seat]]
    return _on(laid[-1], square) if laid else 0


def beside_the_richest(state: AnchorState, question: PlaceStakes, square: str) -> float:
    laid = [seat for seat in state.others(question.seat) if state.stakes[seat]]
    return _on(state.stakes[max(laid, key=state.cash.__getitem__)], square) if laid else 0


def _on(stakes: Stakes, square: str) -> int:
    return dict(stakes).get(square, 0)


# How many chips


def in_bursts(state: AnchorState, chips: int, least: int) -> int:
    """Saves for four rounds, and plunges in the fifth."""
    saved = min(chips // 4, chips - least)
    return chips + 4 * saved if state.rounds % 5 == 1 else chips - saved


def sparing(state: AnchorState, chips: int, least: int) -> int:
    return chips - 1


def in_sevens(state: AnchorState, chips: int, least: int) -> int:
    return 7 * round(chips / 7) if chips > 5 and chips > least else chips
