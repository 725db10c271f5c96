"""A bet in which each side plays a joker only where that is worth it to them."""

from functools import cache
from typing import NamedTuple

from game.bots.royal.sharp.bets import Duel, playable_jokers
from game.bots.royal.sharp.position import Position
from game.bots.royal.sharp.value import values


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
