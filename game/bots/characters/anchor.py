"""A style in Anker en Zon: the level's stake, laid the guest's way on squares that pay alike.

The bank's edge is steep, so no style stakes more on average than its level does.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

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
    if not isinstance(move, Stake) or not isinstance(question, PlaceStakes) or _count_is_near(state):
        return move
    squares, chip, first = state.board.squares, state.board.rules.chip, move.stakes[0][0]
    alike = [name for name, square in squares.items() if square.net == squares[first].net]
    alike.sort(key=lambda name: -style.square(state, question, name))
    chips, least = sum(amount for _, amount in move.stakes) // chip, question.least // chip
    room = question.room(first) // chip
    if chips > room:  # spread over squares that need less cover
        return move
    if squares[first].expected < 0:
        # A style never takes the stake past half of what the player can cover.
        chips = max(least, min(style.total(state, chips, least), max(chips, room // 2)))
    shares = style.split(chips, len(alike)) if len(alike) > 1 else [chips]
    return Stake(tuple((name, share * chip) for name, share in zip(alike, shares, strict=False) if share))


def _count_is_near(state: AnchorState) -> bool:
    """Then it matters who else is on a square, and every chip may decide."""
    rules, players = state.board.rules, len(state.still_in)
    is_last_circuit = rules.circuits and state.circuits >= rules.circuits - 1
    return bool(is_last_circuit or (state.last_round and state.last_round - state.rounds <= players))


# Which square


def named(*names: str) -> Liking:
    """On a cloth without these, the guest keeps to one square all the same."""

    def liking(state: AnchorState, question: PlaceStakes, square: str) -> float:
        if square in names:
            return len(names) - names.index(square)
        return -1 - (list(state.board.squares).index(square) + len(names[0])) % len(state.board.squares)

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
