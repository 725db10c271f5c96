"""What things are worth in Casino Royal, by rule of thumb. It goes by effects, never by names."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from statistics import fmean

from game.rules.model import Move
from game.rules.royal.effects import (
    DrawEvent,
    FreeMove,
    If,
    Jump,
    MayChallenge,
    MoveToken,
    OfferChoice,
    ThrowDie,
)
from game.rules.royal.pieces import Casino, Effect, Effects
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.choices import cards_in, outcome_chances
from game.rules.royal.steps.debt import Debt
from game.rules.spelling import keyword

# Worth is counted in points. A player's starting cash is one point.
SET = 3.0
LAP = 10.0
SPARE = 0.2
JOKER = 0.05
WIN = 100.0
RENT_ROUNDS = 6  # for how many rounds ahead rent is counted
_DEPTH = 1  # how many moves from field to field are followed


@lru_cache(maxsize=4096)
def to_holder(board: BoardSpec, held: frozenset[Casino], casino: Casino) -> float:
    """What `casino` adds to the rest of `held`."""
    rest, size = held - {casino}, board.rules.set_size
    counts = [len(rest & family) + 1 for family in board.families if casino in family]
    if not counts:
        return 0.0
    if board.holds_set(rest):
        return SPARE
    return SET if max(counts) >= size else sum((count / size) ** 2 for count in counts)


def rent_rounds(left: float | None) -> float:
    """Return for how many rounds rent is counted, with `left` rounds to go until the count."""
    return RENT_ROUNDS if left is None else min(RENT_ROUNDS, left)


def income(state: RoyalState, seat: int, casino: Casino) -> float:
    """What `casino` adds to the rent that `seat` can expect, there and at the others of its colour."""
    board = state.board
    if not board.rented:
        return 0.0
    with_it, without = (
        sum(board.rent_due(one, held) for one in held)
        for held in (state.casinos[seat] | {casino}, state.casinos[seat] - {casino})
    )
    visits = len(state.others(seat)) * rent_rounds(rounds_left(state)) / len(board.track)
    return points(board, visits * (with_it - without))


def to_owner(state: RoyalState, seat: int, casino: Casino) -> float:
    worth = to_holder(state.board, state.casinos[seat], casino)
    return LAP if seat == state.lap and worth >= SET else worth + income(state, seat, casino)


def to_taker(state: RoyalState, seat: int, casino: Casino) -> float:
    """What `seat` gains by getting `casino`, its owner's loss included."""
    owner = state.owner(casino)
    harm = 0.0 if owner is None else to_owner(state, owner, casino)
    return to_holder(state.board, state.casinos[seat], casino) + income(state, seat, casino) + harm / 2


def at_risk(state: RoyalState, seat: int) -> float:
    """What a lost challenge costs: the dearest casino, or the cash that is staked in place of one."""
    stake = points(state.board, state.challenge_stake(seat))
    return max((to_owner(state, seat, casino) for casino in state.casinos[seat]), default=stake)


def challenge(state: RoyalState, seat: int) -> tuple[float, Casino | None]:
    """The best casino to challenge for, and by how much it outweighs what may be lost."""
    own = state.casinos[seat]
    wanted = sorted(frozenset().union(*state.casinos) - own)
    if not state.may_challenge(seat) or not wanted:
        return 0.0, None
    best = max(wanted, key=lambda casino: to_taker(state, seat, casino))
    return to_taker(state, seat, best) - at_risk(state, seat), best


def landing(state: RoyalState, seat: int, number: int, depth: int = 0) -> float:
    """What going to a field is worth."""
    field = state.board.track[number]
    worth = of_effects(state, seat, field.does, number, depth)
    return worth + _visit(state, seat, field.what) if isinstance(field.what, Casino) else worth


def _visit(state: RoyalState, seat: int, casino: Casino) -> float:
    """A bet is about fair, so it counts for nothing. Rent that cannot be paid costs a casino too."""
    board, owner = state.board, state.owner(casino)
    if owner is None:
        return to_taker(state, seat, casino) if state.cash[seat] >= board.price_of(casino) else 0.0
    rent = 0 if owner == seat else board.rent_due(casino, state.casinos[owner])
    auctioned = state.casinos[seat] if rent > state.cash[seat] else ()
    return -points(board, rent) - min((to_owner(state, seat, one) for one in auctioned), default=0.0)


def outlook_from(state: RoyalState, seat: int, field: int, depth: int = 0) -> float:
    """What the next throw from a field brings on average."""
    totals, length = [sum(throw.faces) for throw in state.board.throws], len(state.board.track)
    worths = {
        total: walking(state, seat, field, total) + landing(state, seat, (field + total) % length, depth)
        for total in set(totals)
    }
    return fmean(worths[total] for total in totals)


def of_effects(state: RoyalState, seat: int, effects: Effects, at: int, depth: int = 0) -> float:
    """Return what effects are worth to a player whose token is on the field `at`."""
    return sum(_effect(state, seat, effect, at, depth) for effect in effects)


def of_option(state: RoyalState, seat: int, effects: Effects, at: int, depth: int = 0) -> float:
    """Return what an option is worth. A free move counts as the best field that it reaches."""
    worth = of_effects(state, seat, effects, at, depth)
    if FreeMove() in effects and seat != state.lap and depth < _DEPTH:
        fields = set(range(len(state.board.track))) - {at, *state.applied}
        worth += max((landing(state, seat, number, _DEPTH) for number in fields), default=0.0)
    return worth


def walking(state: RoyalState, seat: int, origin: int, steps: int) -> float:
    """What the way itself is worth: a runner's progress, or else the salary for passing Start."""
    length = len(state.board.track)
    if seat == state.lap:
        return (
            WIN
            if origin + steps >= length
            else LAP * max(steps, min(0, state.board.lap_start - origin)) / length
        )
    return of_effects(state, seat, state.board.when.passing_start, 0) if origin + steps >= length else 0.0


def _effect(state: RoyalState, seat: int, effect: Effect, at: int, depth: int) -> float:
    board = state.board
    match effect:
        case MayChallenge():  # it is about casinos, which are not valued in money
            return max(0.0, challenge(state, seat)[0] / 2)
        case MoveToken():
            steps = effect.steps(board, at)
            there = landing(state, seat, (at + steps) % len(board.track), depth + 1) if depth < _DEPTH else 0
            return walking(state, seat, at, steps) + there
        case Jump(to) if seat != state.lap and depth < _DEPTH:  # it only changes what lies ahead
            there = (at + MoveToken(to=to).steps(board, at)) % len(board.track)
            return outlook_from(state, seat, there, _DEPTH) - outlook_from(state, seat, at, _DEPTH)
        case OfferChoice(options, secret):
            worths = [of_option(state, seat, option.does, at, depth) for option in options]
            return fmean(worths) if secret else max(worths)
        case If():
            return of_option(state, seat, effect.branch(state, seat), at, depth)
        case ThrowDie(outcomes):
            chances = outcome_chances(outcomes).items()
            return sum(chance * of_option(state, seat, one.does, at, depth) for one, chance in chances)
        case DrawEvent(deck):
            cards = Counter(cards_in(state, keyword(deck)))
            does = {index: board.decks[keyword(deck)][index].does for index in cards}
            return (
                sum(
                    times * of_effects(state, seat, does[index], at, _DEPTH) for index, times in cards.items()
                )
                / cards.total()
            )
    return points(board, effect.worth(state, seat, board.track[at].game))


def points(board: BoardSpec, money: float) -> float:
    return money / max(board.rules.starting_cash, board.rules.chip)


def lead(state: RoyalState, seat: int) -> float:
    """How far `seat` is ahead of the average rival, in points."""
    if state.winners:
        return WIN if seat in state.winners else -WIN
    cash = state.cash[:]
    for debt in open_debts(state):
        cash[debt.seat] -= debt.amount
        if isinstance(debt.creditor, int):
            cash[debt.creditor] += debt.amount
    totals = [points(state.board, money) + _holdings(state, one) for one, money in enumerate(cash)]
    return totals[seat] - fmean(totals[rival] for rival in state.others(seat))


def _holdings(state: RoyalState, seat: int) -> float:
    board, casinos = state.board, state.casinos[seat]
    return (
        points(board, len(casinos) * board.rules.casino_price)
        + (SET if board.holds_set(casinos) else 0)
        + (LAP * (1 + state.fields[seat] / len(board.track)) if seat == state.lap else 0)
        + JOKER * len(state.jokers[seat])
        - SPARE * state.skips[seat]
    )


def rounds_left(state: RoyalState) -> float | None:
    """Return the rounds from the end of this turn to the count, or None if there is no count."""
    if not state.last_round:
        return None
    played = ((state.turn or 0) - (state.first or 0)) % len(state.cash) + 1
    return max(0.0, state.last_round - state.rounds - played / len(state.cash))


def expected_score(state: RoyalState, move: Move, score: Callable[[RoyalState], float]) -> float:
    """Try `move` on a copy and return its score, averaged over the throw that follows, if one does."""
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
    """Return the debts that wait for an auction, in order. A position's score must include them."""
    return [step for step in reversed(state.steps) if isinstance(step, Debt)]
