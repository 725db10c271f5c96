"""A casual Casino Royal player: knows the rules of thumb, but has a beginner's habits."""

import random

from game.bots.royal import steady, worth
from game.bots.royal.guessing import guess
from game.bots.royal.last_chance import is_last_chance
from game.rules.model import Move, Word, within
from game.rules.royal.moves import Bet, Challenge, PlayJoker
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import MakeBid
from game.rules.royal.steps.betting import OfferJoker
from game.rules.royal.steps.casinos import CasinoBet, GambleBet
from game.rules.royal.steps.challenge import OfferChallenge
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.jokers import OfferPile
from game.rules.royal.steps.prizes import LadderBet

SLIPS = 0.6  # how often habit wins over the rule of thumb


def decide(state: RoyalState, rng: random.Random) -> Move:
    if guessed := guess(state, "casual", rng):
        return guessed
    habit = _habit(state, rng) if rng.random() < SLIPS and not is_last_chance(state) else None
    return habit or steady.decide(state, rng)


def _habit(state: RoyalState, rng: random.Random) -> Move | None:
    match question := state.question:
        case CasinoBet() | GambleBet():  # bets for the thrill, whoever the owner is
            odds = rng.choice(list(question.lines))
            offer = rng.choice(question.lines[odds])
            stake = within(question.stakes, state.cash[question.seat] // rng.randint(3, 10))
            return Bet(odds, offer.nth(rng.randrange(offer.count)), stake)
        case OfferChallenge():  # sees only their own collection, and not what they may lose
            held = state.casinos[question.seat]
            if state.board.holds_set(held) or rng.random() < 0.4:
                return Word.PASS
            return Challenge(max(question.casinos, key=lambda one: worth.to_holder(state.board, held, one)))
        case OfferJoker():  # cannot bear to lose, however little
            return PlayJoker(rng.choice(question.jokers))
        case ChooseOption() | NameRival():  # picks what sounds like fun
            return rng.choice(question.choices)
        case OfferPile():
            return Word.PASS
        case MakeBid() if 4 * question.bids.start > state.cash[question.seat]:
            return Word.PASS
        case LadderBet():
            return Word.COLLECT
    return None
