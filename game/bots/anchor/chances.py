"""Everybody's chance of winning Anker en Zon: the coming throw exactly, and later rounds by estimate."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt

from game.bots.anchor.stakes import all_edges
from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stakes
from game.rules.anchor.state import AnchorState

# Fitted to games at mixed tables.
USUAL_STAKE = 0.12  # as a share of the average purse
SPREAD = 1.6  # how far a round still to come moves a purse, in usual stakes
SLOWEST_RUIN = 0.01  # the least edge that is reckoned with against a fixed banker


def rounds_to_count(state: AnchorState) -> int | None:
    """With the one under way; None if the game goes on until one is left."""
    ends = [state.last_round - state.rounds] if state.last_round else []
    if circuits := state.board.rules.circuits:
        ends.append(sum(max(0, circuits - state.banked[seat]) for seat in state.still_in))
    return max(0, min(ends)) if ends else None


def shared_by(winners: Sequence[int], seats: int) -> list[float]:
    return [(seat in winners) / len(winners) for seat in range(seats)]


def win_chances(state: AnchorState) -> list[float]:
    if state.winners or rounds_to_count(state) == 0:
        return shared_by(state.winners or state.leaders, len(state.cash))
    return Outlook(state).chances()


class Outlook:
    """The round under way and those to come. `staker` is a seat whose stakes are being tried out.

    Whoever has yet to stake is taken to lay the usual stake on the best square.
    """

    def __init__(self, state: AnchorState, staker: int | None = None) -> None:
        assert state.banker is not None
        self.state, self.banker, self.staker = state, state.banker, staker
        self.punters = [seat for seat in state.others(self.banker) if state.cash[seat]]
        waiting = [seat for seat in self.punters if not state.stakes[seat] and seat != staker]
        rules, players, left = state.board.rules, len(self.punters) + 1, rounds_to_count(state)
        average = sum(state.cash) / players
        stake = max(USUAL_STAKE * average, min(average, rules.minimum_after(state.rounds)))
        stake = min(stake, rules.maximum_stake or stake)
        edge = -max(all_edges(state.board).values())  # the bank's
        self.owed = [0 if left is None else times * rules.starting_cash for times in state.rebought]
        if left is None and rules.banker == "fixed":
            left = round(average / stake / max(SLOWEST_RUIN, abs(edge))) + 1
        later = None if left is None else max(0, left - 1)

        self.drift = [0.0] * len(state.cash)
        for place, seat in enumerate([*self.punters, self.banker]):
            now = len(waiting) if seat == self.banker else -(seat in waiting)
            self.drift[seat] = edge * stake * (now + self._stakes_ahead(place, later))
        to_come = None if later is None else later + len(waiting) / len(self.punters)
        self.spread = None if to_come is None else SPREAD * stake * sqrt(to_come)

    def _stakes_ahead(self, place: int, later: int | None) -> float:
        """How many more stakes a seat will hold as the banker than it will lay. Place 0 banks next."""
        players = len(self.punters) + 1
        if later is None:
            return (players - 1) / 2 - place  # on average over a circuit
        if self.state.board.rules.banker == "fixed":
            banks = later * (place == players - 1)
        else:
            banks = (later - place + players - 1) // players
        return banks * players - later

    def chances(self, tried: Stakes = ()) -> list[float]:
        """`tried` are the staker's."""
        board, total = self.state.board, [0.0] * len(self.state.cash)
        laid = {
            seat: own
            for seat in self.punters
            if (own := tried if seat == self.staker else self.state.stakes[seat])
        }
        results = [_results(board, own) for own in laid.values()]
        outcomes = Counter[tuple[int, ...]]()
        for times, *outcome in zip(board.kinds_of_throw.values(), *results, strict=True):
            outcomes[tuple(outcome)] += times
        throws = outcomes.total()
        for results_of_one, times in outcomes.items():
            weights = self._weights(self._settled(dict(zip(laid, results_of_one, strict=True))))
            scale = times / throws / sum(weights.values())
            for seat, weight in weights.items():
                total[seat] += weight * scale
        whole = sum(total)
        return [part / whole for part in total]

    def _settled(self, results: dict[int, int]) -> list[int]:
        """Losers pay first, and then the banker for as long as he can."""
        cash, banker = self.state.cash[:], self.banker
        cash[banker] -= sum(result for result in results.values() if result < 0)
        for seat, result in results.items():
            paid = min(result, cash[banker])
            cash[seat] += paid
            cash[banker] -= max(0, paid)
        return cash

    def _weights(self, cash: list[int]) -> dict[int, float]:
        """A long game goes by the share of the money, and a short one more and more by the lead."""
        spread, scores = self.spread, {}
        for seat, own in enumerate(cash):
            if own and spread == 0:
                scores[seat] = float(own - self.owed[seat])
            elif own:
                expected = own + self.drift[seat]
                lead = (expected - self.owed[seat]) / spread if spread else 0
                scores[seat] = log(max(expected, own / 4)) + lead
        top = max(scores.values())
        if spread == 0:
            return {seat: 1.0 for seat, score in scores.items() if score == top}
        return {seat: exp(score - top) for seat, score in scores.items()}


@lru_cache(maxsize=512)
def _results(board: Cloth, stakes: Stakes) -> list[int]:
    """For each of the board's kinds of throw."""
    nets = [(name, amount, board.squares[name].net) for name, amount in stakes]
    return [
        sum(amount * net[faces.count(name)] for name, amount, net in nets) for faces in board.kinds_of_throw
    ]
