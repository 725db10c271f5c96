"""Master's estimate of everybody's strength: sharp's features, and the rivals' means of attack."""

from functools import cache, lru_cache
from math import exp, log
from typing import Any, NamedTuple

from game.bots.royal.master.threats import (
    bet_chances,
    challenge_chance,
    ground_of,
    landing,
    ruin_by_rent,
    threats,
    throws_needed,
)
from game.bots.royal.master.weights import WEIGHTS
from game.bots.royal.sharp.bets import Duel, playable_jokers
from game.bots.royal.sharp.position import Position, hand, position_of
from game.bots.royal.sharp.value import features, standings, values
from game.rules.royal.state import RoyalState

_SUREST = 0.995


def position_for(state: RoyalState, has_thrown: bool = True) -> Position:
    """Return the position to estimate. The player on turn throws next, unless `has_thrown`."""
    position = position_of(state)
    next_seat = ((state.turn or 0) + has_thrown) % len(state.cash)
    outset = position.outset._replace(
        fields=tuple(state.fields), next_seat=next_seat, strengths=strengths, outlook=outlook
    )
    return position._replace(outset=outset)


def table_size(players: int) -> float:
    """How far the weights are from those for four players."""
    return log(players / 4)


@lru_cache(maxsize=8)
def _weights(players: int) -> dict[str, float]:
    return {name: weight + change * table_size(players) for name, (weight, change) in WEIGHTS.items()}


def _score(players: int, found: dict[str, float]) -> float:
    weights = _weights(players)
    return sum([weights[name] * amount for name, amount in found.items()])


@lru_cache(maxsize=1 << 13)
def _own_score(players: int, *standing: Any) -> float:
    return _score(players, features(*standing))


def strengths(position: Position) -> list[float]:
    players = len(position.cash) - len(position.outset.away)
    scores = [
        _own_score(players, *standing) + _score(players, rivalry(position, seat))
        for seat, standing in enumerate(standings(position))
    ]
    return [exp(max(-30.0, min(30.0, score))) for score in scores]


def rivalry(position: Position, seat: int) -> dict[str, float]:
    """The features that depend on what the others have, and on where they stand."""
    if not (held := position.held[seat]):
        return {}
    has_set, _, missing, _ = hand(position.board_facts, held)
    rivals = [one for one in range(len(position.cash)) if one != seat and one not in position.outset.away]
    richest = max(rivals, key=position.cash.__getitem__)
    found = {"exposed": max(bet_chances(position, richest, seat, position.cash[seat]))}
    if seat == position.lap:
        return found | _on_the_lap(position, seat, rivals)
    if has_set:
        dangers = [threats(position, rival, seat, (None,))[0] for rival in rivals]
        found["set_challenged"] = sum([one.challenge for one in dangers])
        found["set_outbet"] = sum([one.bet for one in dangers]) + ruin_by_rent(position, seat)
        found["set_waiting"] = _moves_before(position, seat) / len(position.cash)
        found["set_behind_lap"] = float(position.lap is not None)
    elif missing:
        found |= _near_a_set(position, seat, rivals, missing)
    return found


def _moves_before(position: Position, seat: int) -> int:
    return (seat - position.outset.next_seat) % len(position.cash)


def _near_a_set(position: Position, seat: int, rivals: list[int], missing: int) -> dict[str, float]:
    ground, origin = ground_of(position.board_facts), position.outset.fields[seat]
    challenge, bet, unsold = 0.0, 0.0, missing
    for rival in rivals:
        if wanted := missing & position.held[rival]:
            unsold &= ~wanted
            challenge = max(challenge, challenge_chance(position, seat, rival, wanted))
            bet = max(bet, *bet_chances(position, seat, rival, position.cash[rival]))
    can_buy = position.cash[seat] >= position.board_facts.rules.casino_price
    return {
        "near_challenge": challenge,
        "near_bet": bet,
        "near_next": challenge * landing(ground, ground.challenges, origin)
        + can_buy * landing(ground, unsold, origin),
    }


def _on_the_lap(position: Position, seat: int, rivals: list[int]) -> dict[str, float]:
    """Follows the lap throw by throw. Each rival's first turn is from where they stand."""
    needed, waits = (
        throws_needed(ground_of(position.board_facts), position.to_go),
        _moves_before(position, seat),
    )
    challenges = bets = 0.0
    survivals = list(needed)
    if ruin := ruin_by_rent(position, seat):
        survivals = [chance * (1 - ruin) ** landings for landings, chance in enumerate(needed)]
    for rival in rivals:
        first, later = threats(position, rival, seat, (position.outset.fields[rival], None))
        safe, safe_later = max(0.0, 1 - sum(first)), max(0.0, 1 - sum(later))
        for throws, chance in enumerate(needed):
            if turns := throws + (_moves_before(position, rival) < waits):
                survivals[throws] *= safe * safe_later ** (turns - 1)
                challenges += chance * (first.challenge + later.challenge * (turns - 1))
                bets += chance * (first.bet + later.bet * (turns - 1))
    home = min(_SUREST, max(1 - _SUREST, sum(survivals) / sum(needed)))
    return {"lap_home": -log(1 - home), "lap_challenged": challenges, "lap_outbet": bets}


class _Outcome(NamedTuple):
    own: float
    theirs: float
    ends_well: float


def outlook(position: Position, duel: Duel, bettor: bool) -> tuple[float, float]:
    """The value of a bet about to be thrown, and the chance that it ends well for `duel.seat`."""
    seat, rival = duel.seat, duel.seat if duel.rival is None else duel.rival
    own, theirs = playable_jokers(position, duel, bettor)

    def ended(end: Position, own_spent: int, theirs_spent: int, is_won: bool) -> _Outcome:
        for holder, jokers in ((seat, own[:own_spent]), (rival, theirs[:theirs_spent])):
            for joker in jokers:
                end = end.spent(holder, joker)
        chances = values(end)
        return _Outcome(chances[seat], chances[rival], is_won)

    @cache
    def thrown(own_spent: int, theirs_spent: int) -> _Outcome:
        won, lost = (
            ended(duel.won, own_spent, theirs_spent, True),
            ended(duel.lost, own_spent, theirs_spent, False),
        )
        if theirs_spent < len(theirs):
            won = max(won, thrown(own_spent, theirs_spent + 1), key=lambda outcome: outcome.theirs)
        if own_spent < len(own):
            lost = max(lost, thrown(own_spent + 1, theirs_spent), key=lambda outcome: outcome.own)
        return _Outcome(
            *(duel.chance * good + (1 - duel.chance) * bad for good, bad in zip(won, lost, strict=True))
        )

    outcome = thrown(0, 0)
    return outcome.own, outcome.ends_well
