"""The prizes of Casino Royal."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from game.analysis.prizes.model import Contest, highest, unless_all_equal
from game.play.match import Match
from game.rules.model import Event
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.state import RoyalState

_LONG_ODDS = 3


def contests(match: Match) -> list[Contest]:
    happened, state = match.events, cast(RoyalState, match.state)
    held = highest((seat, len(casinos)) for seat, casinos in enumerate(state.casinos))
    return [
        Contest("biggest_win", 20, _biggest_wins(happened), record_only=True),
        Contest("landlord", 16, held),
        *_of_stakes(match),
        *_of_luck(_standing_bets(happened)),
        *_of_deeds(happened),
    ]


def _biggest_wins(happened: Sequence[Event]) -> dict[int, int]:
    """Only what was paid counts, and a debt may be paid in parts."""
    wins: Counter[tuple[int, int]] = Counter()
    occasion = 0
    for event in happened:
        match event:
            case events.TurnBegan() | events.BetThrown():
                occasion += 1
            case events.Paid(_, int(payee), amount, Why.BET | Why.JACKPOT):
                wins[payee, occasion] += amount
    return highest((seat, amount) for (seat, _), amount in wins.items())


def _of_stakes(match: Match) -> list[Contest]:
    """A miser has had a turn, and was there from start to end."""
    happened, seats = match.events, match.record.seats
    stakes = [(one.seat, one.bet.stake or 0) for one in happened if isinstance(one, events.BetPlaced)]
    played = {one.seat for one in happened if isinstance(one, events.Rolled)} - match.state.away
    totals = {
        seat: sum(stake for bettor, stake in stakes if bettor == seat)
        for seat in played
        if not seats[seat].late
    }
    return [
        Contest("high_roller", 18, highest(stakes), record_only=True),
        Contest("miser", 13, unless_all_equal(totals), record_only=True, best=min),
    ]


def _standing_bets(happened: Sequence[Event]) -> list[events.BetThrown]:
    """Return the throws that no joker undid."""
    bets = []
    for event in happened:
        match event:
            case events.BetThrown():
                bets.append(event)
            case events.JokerReturned(why=Why.PLAYED):
                bets.pop()
    return bets


def _of_luck(bets: Sequence[events.BetThrown]) -> list[Contest]:
    won, lost = Counter(one.seat for one in bets if one.won), Counter(one.seat for one in bets if not one.won)
    odds = highest(((one.seat, one.bet.odds) for one in bets if one.won), _LONG_ODDS)
    return [
        Contest("unluckiest", 17, lost, record_only=True),
        Contest("lucky_star", 15, won),
        Contest("long_shot", 17, odds),
    ]


def _of_deeds(happened: Sequence[Event]) -> list[Contest]:
    trades, duels, taken, spaces = (Counter[int]() for _ in range(4))
    for event in happened:
        match event:
            case events.Traded(trade):
                trades.update((trade.seat, trade.other))
            case events.Challenged(seat):
                duels[seat] += 1
            case events.CasinoPassed(taker=int(seat), why=Why.CHALLENGE):
                taken[seat] += 1
            case events.Moved(seat, steps=steps) if steps:
                spaces[seat] += abs(steps)
    return [
        Contest("dealmaker", 22, trades),
        Contest("duellist", 14, duels),
        Contest("spoilsport", 15, taken),
        Contest("globetrotter", 10, spaces),
    ]
