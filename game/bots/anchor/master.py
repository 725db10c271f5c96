"""Anker en Zon's master: it goes by the edges, and in the last circuit by its chance of winning."""

import random

from game.bots.advice import Advice, Judgement
from game.bots.amounts import within
from game.bots.anchor.chances import Outlook, rounds_to_count, shared_by, win_chances
from game.bots.anchor.levels import by_the_edge
from game.bots.anchor.stakes import amounts, careful_edges, worth_trying
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Move, Word

STEPS = 12  # the amounts tried on each square
BOLD = 5  # more than this part of the purse is another plan than a small stake


def decide(state: AnchorState, rng: random.Random) -> Move:
    return advise(state).move


def advise(state: AnchorState) -> Advice:
    question = state.question
    if not isinstance(question, PlaceStakes):
        return Advice(Word.THROW, "forced")
    if _is_count_near(state):
        return _for_the_count(question, _weighed(state, question))
    return by_the_edge(state, question)


def judge(state: AnchorState, move: Move) -> Judgement:
    question = state.question
    assert question is not None
    if isinstance(question, PlaceStakes):
        outlook, chances = Outlook(state, question.seat), _weighed(state, question)
        advice = _for_the_count(question, chances) if _is_count_near(state) else by_the_edge(state, question)
        assert isinstance(advice.move, Stake)
        best = outlook.chances(advice.move.stakes)[question.seat]
        if isinstance(move, Stake):
            played = outlook.chances(move.stakes)[question.seat]
            other = _other_plan(question, chances, move.stakes)
            return Judgement(advice, best, played, chances[other] if other else played)
    else:
        advice, best = advise(state), win_chances(state)[question.seat]
    played = shared_by(state.leaders, len(state.cash))[question.seat] if move is Word.STOP else best
    return Judgement(advice, best, played, best)


def _is_count_near(state: AnchorState) -> bool:
    left = rounds_to_count(state)
    return left is not None and left <= len(state.still_in)


def _weighed(state: AnchorState, question: PlaceStakes) -> dict[Stakes, float]:
    """Far from the count, a small and a bold stake on the best square are all that is worth comparing."""
    if _is_count_near(state):
        tried = worth_trying(question, state.stakes, STEPS)
    else:
        edges = careful_edges(question)
        name = max(edges, key=edges.__getitem__)
        wishes = 0, question.cash // BOLD, question.cash // BOLD + question.board.rules.chip
        tried = [(name, within(amounts(question, name), wanted)) for wanted in wishes]
    outlook = Outlook(state, question.seat)
    return {(stake,): outlook.chances((stake,))[question.seat] for stake in tried}


def _is_bold(question: PlaceStakes, stakes: Stakes) -> bool:
    return sum(amount for _, amount in stakes) > max(question.least, question.cash // BOLD)


def _other_plan(question: PlaceStakes, chances: dict[Stakes, float], stakes: Stakes) -> Stakes | None:
    others = [one for one in chances if _is_bold(question, one) != _is_bold(question, stakes)]
    return max(others, key=chances.__getitem__, default=None)


def _for_the_count(question: PlaceStakes, chances: dict[Stakes, float]) -> Advice:
    """The first of equals is the least stake on the best square."""
    best = max(chances, key=lambda stakes: round(chances[stakes], 3))
    facts: dict[str, object] = {"estimate": chances[best]}
    if other := _other_plan(question, chances, best):
        facts |= {"alternative": min(chances[best], chances[other]), "other": Stake(other)}
    return Advice(Stake(best), "last_rounds", facts)
