"""A steady Casino Royal player: one rule of thumb for each kind of question."""

import random
from functools import partial, singledispatch
from typing import Any

from game.bots.royal import worth
from game.bots.royal.guessing import guess
from game.bots.royal.last_chance import is_last_chance, last_challenges, weak_spots
from game.bots.royal.worth import expected_score
from game.rules.anchor.moves import Stake
from game.rules.anchor.round import PlaceStakes
from game.rules.model import Move, Question, Word, within
from game.rules.royal.effects import MayChallenge
from game.rules.royal.moves import Bet, Bid, Challenge, Discard, Go, PlayJoker, Rival, Take
from game.rules.royal.picks import win_chance
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.auction import ChooseLot, MakeBid
from game.rules.royal.steps.betting import OfferJoker, PlaceBet
from game.rules.royal.steps.casinos import CasinoBet, GambleBet, OfferCasino
from game.rules.royal.steps.challenge import OfferChallenge, TakeCasino
from game.rules.royal.steps.choices import ChooseOption, NameRival
from game.rules.royal.steps.jokers import JokerTrap, OfferPile
from game.rules.royal.steps.movement import OfferFreeMove
from game.rules.royal.steps.prizes import LadderBet, climbing_worth
from game.rules.royal.steps.turn import RollOrAnnounce

ENOUGH_JOKERS = 8


def decide(state: RoyalState, rng: random.Random) -> Move:
    assert state.question is not None
    return _answer(state.question, state, rng)


@singledispatch
def _answer(question: Question[Any], state: RoyalState, rng: random.Random) -> Move:
    """A question without a rule of thumb gets the answer that leaves the player furthest ahead."""
    if len(question.choices) == 1:
        return question.choices[0]
    lead = partial(worth.lead, seat=question.seat)
    return max(question.choices, key=lambda move: expected_score(state, move, lead))


@_answer.register
def _(question: RollOrAnnounce, state: RoyalState, rng: random.Random) -> Move:
    return Word.ANNOUNCE if question.may_announce else Word.ROLL


@_answer.register
def _(question: OfferCasino, state: RoyalState, rng: random.Random) -> Move:
    useful = state.last_round or worth.to_taker(state, question.seat, question.casino) > 0
    return Word.BUY if useful or state.cash[question.seat] >= 3 * question.price else Word.PASS


@_answer.register
def _(question: OfferPile, state: RoyalState, rng: random.Random) -> Move:
    seat = question.seat
    reserve = state.board.rules.casino_price
    wanted = len(state.jokers[seat]) < ENOUGH_JOKERS and state.cash[seat] - question.price >= reserve
    return Word.BUY if wanted else Word.PASS


@_answer.register
def _(question: JokerTrap, state: RoyalState, rng: random.Random) -> Move:
    return Discard(min(question.jokers, key=lambda joker: len(joker.games)))


@_answer.register
def _(question: OfferJoker, state: RoyalState, rng: random.Random) -> Move:
    """Jokers are kept for casinos, prizes, losses that hurt, and a last bet against the runner."""
    bet, seat = question.thrown.bet, question.seat
    if bet.stake is not None and not (is_last_chance(state) and question.thrown.wager.rival == state.lap):
        loss = bet.stake * (1 if seat == question.thrown.seat else bet.odds)
        if 4 * loss < state.cash[seat]:
            return Word.ACCEPT
    return PlayJoker(min(question.jokers, key=lambda joker: len(joker.games)))


@_answer.register
def _(question: OfferChallenge, state: RoyalState, rng: random.Random) -> Move:
    """Jokers for the casino's game tilt the bet, so they count as well as the casino."""
    seat = question.seat
    if _count_is_near(state) and state.lap is None and state.leaders == (seat,):
        return Word.PASS
    risk = worth.at_risk(state, seat)

    def gain(casino: Casino) -> float:
        own, theirs = (
            sum(joker.serves(casino.game) for joker in state.jokers[side or 0])
            for side in (seat, state.owner(casino))
        )
        chance = (1 + own) / (2 + own + theirs)
        return chance * worth.to_taker(state, seat, casino) - (1 - chance) * risk

    if urgent := last_challenges(state):
        return max(urgent, key=lambda move: gain(move.casino))
    best = max(question.casinos, key=gain)
    return Challenge(best) if gain(best) >= 0 else Word.PASS


@_answer.register
def _(question: TakeCasino, state: RoyalState, rng: random.Random) -> Move:
    return Take(max(question.casinos, key=lambda casino: worth.to_taker(state, question.seat, casino)))


@_answer.register
def _(question: OfferFreeMove, state: RoyalState, rng: random.Random) -> Move:
    if is_last_chance(state) and state.may_challenge(question.seat) and weak_spots(state):
        duels = [field for field in question.fields if MayChallenge() in state.board.track[field].does]
        if duels:
            return Go(rng.choice(duels))
    worths = {field: worth.landing(state, question.seat, field) for field in question.fields}
    best = max(worths.values(), default=0)
    # Ties are drawn, or the first of several like fields would get all the visits.
    return Go(rng.choice([field for field in worths if worths[field] == best])) if best > 0 else Word.PASS


@_answer.register
def _(question: ChooseLot, state: RoyalState, rng: random.Random) -> Move:
    losses = [worth.to_owner(state, question.seat, casino) for casino in question.casinos]
    return question.choices[losses.index(min(losses))]


@_answer.register
def _(question: MakeBid, state: RoyalState, rng: random.Random) -> Move:
    bids, seat = question.bids, question.seat
    lot = question.bidding.lot
    gain = worth.to_holder(state.board, state.casinos[seat], lot) + worth.income(state, seat, lot)
    share = gain / worth.SET
    limit = int(state.cash[seat] * (1.0 if _count_is_near(state) else min(1.0, share + 0.35)))
    if bids.start > limit:
        return Word.PASS
    # Chip by chip, an auction with small chips and large purses would never end.
    return Bid(within(bids, bids.start + (limit - bids.start) // 4))


@_answer.register
def _(question: PlaceBet, state: RoyalState, rng: random.Random) -> Move:
    return _best_bet(question, rng)


@_answer.register
def _(question: LadderBet, state: RoyalState, rng: random.Random) -> Move:
    climbs = climbing_worth(state.board, question.rungs) > question.offer
    return _best_bet(question, rng) if climbs else Word.COLLECT


@_answer.register
def _(question: CasinoBet, state: RoyalState, rng: random.Random) -> Move:
    bet, cash, owner = _best_bet(question, rng), state.cash[question.seat], question.rival
    stake = cash // 4 if win_chance(bet.pick) * (bet.odds + 1) > 1.01 else 0
    if state.board.holds_set(state.casinos[owner]) and question.seat != state.lap:
        spare = cash if owner == state.lap else cash * 3 // 5
        for odds, offers in sorted(question.lines.items()):  # the likeliest bet that could break the set
            if (unpayable := _unpayable(question, state, odds)) <= spare:
                return Bet(odds, offers[0].nth(0), within(question.stakes, unpayable))
    elif (unpayable := _unpayable(question, state, bet.odds)) <= cash // 3:
        stake = max(stake, unpayable)
    return Bet(bet.odds, bet.pick, within(question.stakes, stake))


@_answer.register
def _(question: GambleBet, state: RoyalState, rng: random.Random) -> Move:
    bet = _best_bet(question, rng)
    if win_chance(bet.pick) * (bet.odds + 1) <= 1.01:
        return Word.PASS
    return Bet(bet.odds, bet.pick, within(question.stakes, state.cash[question.seat] // 4))


@_answer.register
def _(question: ChooseOption, state: RoyalState, rng: random.Random) -> Move:
    if guessed := guess(state, "steady", rng):
        return guessed
    seat = question.seat
    worths = [worth.of_option(state, seat, option.does, state.fields[seat]) for option in question.options]
    return question.choices[worths.index(max(worths))]


@_answer.register
def _(question: NameRival, state: RoyalState, rng: random.Random) -> Move:
    """The leader pays, and whoever is furthest behind is paid."""
    if question.amount is None:
        return Rival(
            max(
                question.rivals,
                key=lambda rival: worth.outlook_from(state, question.seat, state.fields[rival]),
            )
        )
    return Rival((min if question.pay else max)(question.rivals, key=partial(worth.lead, state)))


@_answer.register
def _(question: PlaceStakes, state: RoyalState, rng: random.Random) -> Move:
    return best_stake(question)[0]


def _count_is_near(state: RoyalState) -> bool:
    """Whether the game is counted so soon that a casino is worth more than any money."""
    left = worth.rounds_left(state)
    return left is not None and left < 2


def _unpayable(question: CasinoBet, state: RoyalState, odds: int) -> int:
    """The stake at which a win would send the owner's casinos to auction."""
    return state.cash[question.rival] // odds + question.stakes.step


def _best_bet(question: PlaceBet, rng: random.Random) -> Bet:
    """Any of the bets with the best return, at the least stake if it takes one."""
    offers = [(odds, offer) for odds, line in question.lines.items() for offer in line]
    returns = [win_chance(offer) * (odds + 1) for odds, offer in offers]
    least = max(returns) * 0.999
    odds, offer = rng.choice([one for one, back in zip(offers, returns, strict=True) if back >= least])
    return Bet(odds, offer.nth(rng.randrange(offer.count)), question.least_stake)


def best_stake(question: PlaceStakes) -> tuple[Stake, float]:
    """Return a stake on the best square, and its edge: the minimum, or a tenth of the purse if it gains."""
    squares = question.board.squares
    edges = {
        name: float(one.expected) for name, one in squares.items() if question.room(name) >= question.least
    }
    name = max(edges, key=edges.__getitem__)
    legal = range(question.least, question.room(name) + 1, question.board.rules.chip)
    return Stake(((name, within(legal, question.cash // 10 if edges[name] > 0 else 0)),)), edges[name]
