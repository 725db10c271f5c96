"""What things are worth in Casino Royal, by rule of thumb. It goes by effects, never by names."""

from functools import lru_cache
from statistics import fmean

from game.bots.royal.lookahead import open_debts
from game.rules.royal.effects import MayChallenge
from game.rules.royal.pieces import Casino, Effect
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.throws import Game

# Worth is counted in points. A player's starting cash is one point.
SET = 3.0
LAP = 10.0
SPARE = 0.2
JOKER = 0.05
WIN = 100.0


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


def to_owner(state: RoyalState, seat: int, casino: Casino) -> float:
    worth = to_holder(state.board, state.casinos[seat], casino)
    return LAP if seat == state.lap and worth >= SET else worth


def to_taker(state: RoyalState, seat: int, casino: Casino) -> float:
    """What `seat` gains by getting `casino`, its owner's loss included."""
    owner = state.owner(casino)
    harm = 0.0 if owner is None else to_owner(state, owner, casino)
    return to_holder(state.board, state.casinos[seat], casino) + harm / 2


def challenge(state: RoyalState, seat: int) -> tuple[float, Casino | None]:
    """The best casino to challenge for, and by how much it outweighs the one that may be lost."""
    own = state.casinos[seat]
    wanted = sorted(frozenset().union(*state.casinos) - own)
    if not own or not wanted:
        return 0.0, None
    best = max(wanted, key=lambda casino: to_taker(state, seat, casino))
    return to_taker(state, seat, best) - max(to_owner(state, seat, casino) for casino in own), best


def landing(state: RoyalState, seat: int, number: int) -> float:
    """What going to a field is worth."""
    field = state.board.track[number]
    if not isinstance(field.what, Casino):
        return sum(_effect(state, seat, effect, field.game) for effect in field.what.does)
    if state.owner(field.what) is None and state.cash[seat] >= state.board.rules.casino_price:
        return to_taker(state, seat, field.what)
    return 0.0


def _effect(state: RoyalState, seat: int, effect: Effect, game: Game) -> float:
    if isinstance(effect, MayChallenge):  # it is about casinos, which are not valued in money
        return max(0.0, challenge(state, seat)[0] / 2)
    return points(state.board, effect.worth(state, seat, game))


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
    """Until the game is counted, after this turn. None if it is not going to be."""
    if not state.last_round:
        return None
    played = ((state.turn or 0) - (state.first or 0)) % len(state.cash) + 1
    return max(0.0, state.last_round - state.rounds - played / len(state.cash))
