"""A secret choice. A computer could read what each option does, so it often has to guess instead."""

import random

from game.bots.advice import SECRET, Advice
from game.rules.model import Move
from game.rules.royal.moves import Choose
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.choices import ChooseOption, is_secret

GUESSES = {"casual": 1.0, "steady": 2 / 3, "sharp": 1 / 2, "master": 1 / 3}


def guess(state: RoyalState, level: str, rng: random.Random) -> Move | None:
    """Return any option of a secret choice, or None if the level knows it. No other question uses `rng`."""
    question = state.question
    if question and is_secret(question) and rng.random() < GUESSES[level]:
        return rng.choice(question.choices)
    return None


def withheld(question: ChooseOption) -> Advice:
    """Return advice that tells nothing. It goes by the alphabet: a file often has the right answer first."""
    texts = [sorted(option.text.values()) for option in question.options]
    return Advice(Choose(texts.index(min(texts)) + 1), SECRET)
