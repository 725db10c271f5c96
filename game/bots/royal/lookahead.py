"""Weighing the answers to a question that a bot has no rule for, by trying each on a copy."""

from collections import Counter
from collections.abc import Callable

from game.rules.model import Move
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.debt import Debt


def expected_score(state: RoyalState, move: Move, score: Callable[[RoyalState], float]) -> float:
    """The score of the position after `move`, averaged over the throw that follows, if one does."""
    after = _after(state, move)
    question = after.question
    if question is None or not question.by_chance:
        return score(after)
    throws = Counter(question.choices)
    return sum(times * score(_after(after, throw)) for throw, times in throws.items()) / throws.total()


def _after(state: RoyalState, move: Move) -> RoyalState:
    trial = state.clone()
    trial.apply_legal(move)
    return trial


def open_debts(state: RoyalState) -> list[Debt]:
    """The debts that wait for an auction, in order. A score that ignored them would think them free."""
    return [step for step in reversed(state.steps) if isinstance(step, Debt)]
