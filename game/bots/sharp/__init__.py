"""The sharp Casino Royal player."""

import random

from game.bots import royal_steady
from game.bots.advice import Advice
from game.rules.casino_royal.state import RoyalState
from game.rules.model import Move


def advise(state: RoyalState) -> Advice:
    return Advice(royal_steady.decide(state, random.Random(0)), "best_field")


def decide(state: RoyalState, rng: random.Random) -> Move:
    return advise(state).move
