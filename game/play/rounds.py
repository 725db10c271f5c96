"""The last round, which the clock or the table calls. It gives everybody the same number of turns."""

from typing import TypeVar

from game.rules.model import State

S = TypeVar("S", bound=State)


def round_to_call(state: State) -> int:
    """Everybody still gets a turn, so a round that has begun is not the last."""
    return state.table_rounds + (2 if state.is_round_begun else 1)


def is_over(state: State, last_round: int | None) -> bool:
    return last_round is not None and state.table_rounds >= last_round and not state.is_playing_out


def is_last(state: State, last_round: int | None) -> bool:
    """Whether the called round has begun, so that everybody knows of it."""
    return last_round is not None and state.table_rounds >= last_round - 1


def rounds_left(state: State, last_round: int) -> int:
    """Count the rounds to go, with the one under way. In Anker en Zon they are throws of the dice."""
    return (foreseeing(state, last_round).last_round or 0) - state.rounds


def foreseeing(state: S, last_round: int | None) -> S:
    """A copy for a computer player, which should know that the count is near."""
    copy = state.clone()
    if last_round and (last := state.rounds_after(last_round)):
        copy.last_round = min(last, state.last_round or last)
    return copy
