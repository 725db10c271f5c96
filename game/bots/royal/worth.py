"""What things are worth in Casino Royal, by rule of thumb. It goes by effects, never by names."""

from functools import lru_cache

from game.rules.royal.effects import BetForCashbox, Collect, Ladder, MayChallenge, MissTurn, Pay, amount_due
from game.rules.royal.picks import Offer
from game.rules.royal.pieces import Casino, Effect
from game.rules.royal.spec import BoardSpec
from game.rules.royal.state import RoyalState
from game.rules.royal.steps.prizes import Rung
from game.rules.royal.throws import Game

# Worth is counted in points. A player's starting cash is one point.
SET = 3.0
LAP = 10.0
SPARE = 0.2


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


@lru_cache(maxsize=4096)
def chance(offer: Offer) -> float:
    """All the picks of one offer are equally likely."""
    return float(offer.nth(0).chance)


def best_chance(board: BoardSpec, game: Game, odds: int) -> float:
    return max(map(chance, board.bets[game][odds]))


def climbing(board: BoardSpec, rungs: tuple[Rung, ...]) -> float:
    """What betting on the first rung brings on average, stopping at the best moment after it."""
    ahead = 0.0
    for rung in reversed(rungs):
        ahead = best_chance(board, rung.game, rung.odds) * max(rung.prize, ahead)
    return ahead


def landing(state: RoyalState, seat: int, number: int) -> float:
    """What going to a field is worth."""
    field = state.board.track[number]
    if not isinstance(field.what, Casino):
        return sum(_effect(state, seat, effect, field.game) for effect in field.what.does)
    if state.owner(field.what) is None and state.cash[seat] >= state.board.rules.casino_price:
        return to_taker(state, seat, field.what)
    return 0.0


def _effect(state: RoyalState, seat: int, effect: Effect, game: Game) -> float:
    board, rivals = state.board, len(state.cash) - 1
    point = max(board.rules.starting_cash, board.rules.chip)
    match effect:
        case MayChallenge():
            return max(0.0, challenge(state, seat)[0] / 2)
        case BetForCashbox(odds=odds):
            return best_chance(board, game, odds) * state.cashbox / point
        case Ladder(offer=offer, rungs=rungs):
            return max(offer, climbing(board, rungs)) / point
        case Collect():
            return amount_due(state, seat, effect) * (rivals if effect.from_ == "each_player" else 1) / point
        case Pay():
            return -amount_due(state, seat, effect) * (rivals if effect.to == "each_player" else 1) / point
        case MissTurn():
            return -SPARE
    return 0.0
