"""The last round, which the clock or the table calls. It gives everybody the same number of turns."""

from game.rules.anchor.state import AnchorState
from game.rules.model import State
from game.rules.royal.state import RoyalState


def _rounds_over(state: State) -> int:
    """Where the bank goes round, a round of the table is a circuit of the bank."""
    if isinstance(state, AnchorState) and state.board.rules.banker == "rotating":
        return state.circuits
    return state.rounds


def round_to_call(state: State) -> int:
    """In Casino Royal everybody still gets a turn, so a round that has begun is not the last."""
    question = state.question
    is_fresh = not isinstance(state, RoyalState) or (
        state.turn == state.first and (state.turn is None or bool(question and question.is_between_turns))
    )
    return _rounds_over(state) + (1 if is_fresh else 2)


def is_over(state: State, last_round: int | None) -> bool:
    """A lap is played out."""
    running = isinstance(state, RoyalState) and state.lap is not None
    return last_round is not None and _rounds_over(state) >= last_round and not running


def is_last(state: State, last_round: int | None) -> bool:
    """Whether the called round has begun, so that everybody knows of it."""
    return last_round is not None and _rounds_over(state) >= last_round - 1


def rounds_left(state: State, last_round: int) -> int:
    """With the one under way. In Anker en Zon they are throws of the dice."""
    return (foreseeing(state, last_round).last_round or 0) - state.rounds


def foreseeing(state: State, last_round: int | None) -> State:
    """A copy for a computer player, which should know that the count is near."""
    copy = state.clone()
    if last_round and isinstance(state, AnchorState) and state.board.rules.banker == "rotating":
        last_round = state.rounds + sum(max(0, last_round - state.banked[seat]) for seat in state.still_in)
    if last_round:
        copy.last_round = min(last_round, state.last_round or last_round)
    return copy
