"""The last chance to stop a runner, which every level takes."""

from game.rules.royal.moves import Challenge
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.challenge import OfferChallenge


def is_last_chance(state: RoyalState) -> bool:
    """Whether a rival of the player who is asked can win with one more throw."""
    if state.lap is None or state.question is None or state.question.seat == state.lap:
        return False
    longest = max(sum(throw.faces) for throw in state.board.throws)
    return state.fields[state.lap] + longest >= len(state.board.track)


def weak_spots(state: RoyalState) -> frozenset[Casino]:
    """Return the casinos whose loss ends the lap, or else those after which one more loss would."""
    assert state.lap is not None
    board, held = state.board, state.casinos[state.lap]
    return frozenset(board.set_breakers(held) or (one for one in held if board.set_breakers(held - {one})))


def last_challenges(state: RoyalState) -> list[Challenge]:
    """Return the challenges of which one must be made now, if there are any."""
    if not isinstance(state.question, OfferChallenge) or not is_last_chance(state):
        return []
    return [*map(Challenge, sorted(weak_spots(state)))]
