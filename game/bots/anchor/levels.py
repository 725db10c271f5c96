"""Anker en Zon's casual player, who plays for fun, and its sharp one, who knows the edges."""

import random
from functools import lru_cache
from math import exp, sqrt

from game.bots.advice import Advice
from game.bots.amounts import within
from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Move, Word

# Players who all stake the least would never finish, so after this many rounds sharp's stakes rise.
PATIENCE = 60
STEPS = 12  # the amounts tried in the last rounds
SWING = 0.15  # how far a round still to come moves a purse, as a share of the average one


def casual(state: AnchorState, rng: random.Random) -> Move:
    """Spreads chips over any squares, and chases losses."""
    question = state.question
    if not isinstance(question, PlaceStakes):
        return Word.THROW
    average = sum(state.cash) // len(state.still_in)
    wanted = average // rng.randint(*((7, 13) if question.cash < average else (10, 18)))
    stakes: Stakes = ()
    for name in rng.sample(list(_edges(question)), min(rng.randint(2, 3), len(_edges(question)))):
        least, room = state.board.rules.chip if stakes else question.least, question.room(name, stakes)
        if room >= least:
            stakes += ((name, within(range(least, room + 1, state.board.rules.chip), wanted)),)
    return Stake(stakes)


def sharp(state: AnchorState, rng: random.Random) -> Move:
    return advise(state).move


def advise(state: AnchorState) -> Advice:
    question = state.question
    if not isinstance(question, PlaceStakes):
        return Advice(Word.THROW, "forced")
    if (later := _rounds_after_this(state)) is not None and later < len(state.still_in):
        return _finish(state, question, later)
    assert state.banker is not None
    edges = _edges(question)
    name = max(edges, key=edges.__getitem__)
    average, overdue = sum(state.cash) // len(state.still_in), max(0, state.turns - PATIENCE)
    wanted = (
        0
        if later is not None or state.board.rules.rising_stake
        else average * min(overdue, PATIENCE) // (4 * PATIENCE)
    )
    if edges[name] > 0:
        # Kelly's share of the purse, but no more than the banker can pay on.
        square = state.board.squares[name]
        share = edges[name] / sum(
            float(chance) * n * n for chance, n in zip(square.chances, square.net, strict=True)
        )
        wanted = max(wanted, min(state.cash[state.banker], int(question.cash * max(share, 0.1))))
    amount = within(_amounts(question, name), wanted)
    reason = "own_edge" if edges[name] > 0 else "long_game" if amount > question.least else "bank_edge"
    return Advice(Stake(((name, amount),)), reason, {"edge": abs(edges[name])})


def _edges(question: PlaceStakes) -> dict[str, float]:
    """What each square that the player can afford gains on average."""
    edges = _all_edges(question.board)
    return {name: edge for name, edge in edges.items() if question.room(name) >= question.least}


@lru_cache(maxsize=8)
def _all_edges(board: Cloth) -> dict[str, float]:
    return {name: float(square.expected) for name, square in board.squares.items()}


def _amounts(question: PlaceStakes, name: str) -> range:
    return range(question.least, question.room(name) + 1, question.board.rules.chip)


def _rounds_after_this(state: AnchorState) -> int | None:
    ends = [state.last_round - state.rounds] if state.last_round else []
    if circuits := state.board.rules.circuits:
        ends.append(sum(max(0, circuits - state.banked[seat]) for seat in state.still_in))
    return max(0, min(ends) - 1) if ends else None


def _finish(state: AnchorState, question: PlaceStakes, later: int) -> Advice:
    """The stake that most often leaves the player the richest, given those already on the cloth."""
    seat, banker, squares = question.seat, state.banker, state.board.squares
    assert banker is not None
    spread = SWING * sqrt(later) * sum(state.cash) / len(state.still_in) + state.board.rules.chip / 10
    owed = [times * state.board.rules.starting_cash for times in state.rebought]  # at the count
    tables = []
    for faces, times in state.board.kinds_of_throw.items():
        cash = state.cash[:]
        for other, stakes in enumerate(state.stakes):
            result = sum(amount * squares[name].net[faces.count(name)] for name, amount in stakes)
            cash[other] += result
            cash[banker] -= result
        rest = max(
            (cash[other] - owed[other] for other in state.still_in if other not in (seat, banker)), default=0
        )
        tables.append((faces, times / len(state.board.throws), max(0, cash[banker]), rest))

    def richest(name: str, amount: int) -> float:
        total, net = 0.0, squares[name].net
        for faces, chance, bank, rest in tables:
            result = min(bank, amount * net[faces.count(name)])
            if own := question.cash + result:
                total += chance / (
                    1 + exp(min(30, (max(rest, bank - result - owed[banker]) - own + owed[seat]) / spread))
                )
        return total

    edges, staked = _edges(question), {name for stakes in state.stakes for name, _ in stakes}
    # Squares that pay alike differ only in who else is on them.
    kinds = {name if name in staked else squares[name].net: name for name in edges}
    chances = {}
    for name in sorted(kinds.values(), key=lambda name: -edges[name]):
        legal = _amounts(question, name)
        for amount in dict.fromkeys(within(legal, legal[-1] * step // STEPS) for step in range(STEPS + 1)):
            chances[name, amount] = richest(name, amount)
    # The first of equals is the least stake on the best square.
    best, *others = sorted(chances, key=lambda stake: -round(chances[stake], 3))
    facts = (
        {"estimate": chances[best], "alternative": min(chances[best], chances[others[0]])} if others else {}
    )
    return Advice(Stake((best,)), "last_rounds", facts)
