"""The sharp Casino Royal player: it weighs every answer by the chance of winning that it leaves."""

import random
from collections.abc import Iterable

from game.bots.advice import Advice
from game.bots.royal.guessing import guess
from game.bots.royal.last_chance import last_challenges
from game.bots.royal.sharp.answers import weighed
from game.bots.royal.sharp.options import Option, choose
from game.bots.royal.sharp.position import position_of
from game.rules.model import Move
from game.rules.royal.state import RoyalState

# Players who all wait for a better moment would never finish. After so many rounds, sharp acts.
PATIENCE = 60
WAITING = ("wait", "too_risky", "too_dear")


def advise(state: RoyalState) -> Advice:
    question = state.question
    assert question is not None
    if not question.pattern and len(question.choices) == 1:
        return Advice(question.choices[0], "forced")
    return choose(in_time(state, weighed(state, position_of(state))))


def in_time(state: RoyalState, options: Iterable[Option]) -> list[Option]:
    """Leave out the options that wait, where there is no time to."""
    if urgent := last_challenges(state):
        return [option for option in options if option.move in urgent]
    is_late = state.turns > PATIENCE * len(state.cash)
    options = list(options)
    return [option for option in options if not (is_late and option.reason in WAITING)] or options


def decide(state: RoyalState, rng: random.Random) -> Move:
    return guess(state, "sharp", rng) or advise(state).move
