"""A style in Anker en Zon: the level's stake, laid the guest's way on squares that pay alike.

The bank's edge is steep, so no style stakes more on average than its level does.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.bots.anchor.levels import is_count_near
from game.bots.anchor.stakes import careful_room
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Move

Liking = Callable[[AnchorState, PlaceStakes, str], float]
"""Of a square."""


class AnchorStyle(NamedTuple):
    """`total` changes the number of chips, given the least. `split` shares them out, favourite first."""

    square: Liking
    total: Callable[[AnchorState, int, int], int] = lambda state, chips, least: chips
    split: Callable[[int, int], Sequence[int]] = lambda chips, squares: [chips]


def decide(
    style: AnchorStyle, plain: Callable[[AnchorState, Random], Move], state: AnchorState, rng: Random
) -> Move:
    move, question = plain(state, rng), state.question
    # Near the count it matters who else is on a square, and every chip may decide.
    if not isinstance(move, Stake) or not isinstance(question, PlaceStakes) or is_count_near(state):
        return move
    squares, chip, first = state.board.squares, state.board.rules.chip, move.stakes[0][0]
    alike = [name for name, square in squares.items() if square.net == squares[first].net]
    alike.sort(key=lambda name: -style.square(state, question, name))
    chips, least = sum(amount for _, amount in move.stakes) // chip, question.least // chip
    room = careful_room(question, first) // chip
    if chips > room:  # forced by the minimum, or spread over squares that need less cover
        return move
    if squares[first].expected < 0:
        chips = max(least, min(style.total(state, chips, least), room))
    shares = style.split(chips, len(alike)) if len(alike) > 1 else [chips]
    return Stake(tuple((name, share * chip) for name, share in zip(alike, shares, strict=False) if share))


# Which square


def named(*names: str) -> Liking:
    """On a cloth without these, each seat keeps to a square of its own."""

    def liking(state: AnchorState, question: PlaceStakes, square: str) -> float:
        if square in names:
            return len(names) - names.index(square)
        return -((list(state.board.squares).index(square) - question.seat) % len(state.board.squares))

    return liking


def by_turns(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return -((list(state.board.squares).index(square) - state.rounds) % len(state.board.squares))


def most_backed(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return sum(_on(stakes, square) for stakes in state.stakes)


def least_backed(state: AnchorState, question: PlaceStakes, square: str) -> float:
    return by_turns(state, question, square) / len(state.board.squares) - most_backed(state, question, square)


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
    return chips - chips // 8


def in_sevens(state: AnchorState, chips: int, least: int) -> int:
    return 7 * round(chips / 7) if chips > 5 and chips > least else chips


# How they are shared out


def in_halves(chips: int, squares: int) -> list[int]:
    return over_all(chips, 2)


def over_all(chips: int, squares: int) -> list[int]:
    return [chips // squares + (place < chips % squares) for place in range(squares)]


def with_a_spare(chips: int, squares: int) -> list[int]:
    return [chips - 1, 1] if chips > 1 else [chips]
