"""The moments of Casino Royal at which a guest has something to say."""

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.state import RoyalState
from game.ui.table.speech import Cue

_BIG = 0.25  # of the starting cash


def cues_of(state: RoyalState, event: Event) -> list[Cue]:
    """The first that falls to a computer is spoken."""
    match event:
        case events.Paid(payer, payee, amount, Why.BET | Why.PRIZE | Why.JACKPOT):
            if amount >= _BIG * state.board.rules.starting_cash:
                sides = [(payee, "big_win"), (payer, "big_loss")][:: 1 if state.turn == payee else -1]
                return [Cue(party, moment) for party, moment in sides if isinstance(party, int)]
        case events.SetMade(seat):
            return [Cue(seat, "set")]
        case events.LapBegan(seat):
            return [Cue(seat, "lap")]
        case events.LapBroken(seat):
            return [Cue(seat, "broken")]
        case events.Challenged(seat):
            return [Cue(seat, "challenge")]
        case events.CasinoPassed(_, _, int(seat), Why.AUCTION):
            return [Cue(seat, "auction")]
        case events.DebtCancelled(seat):
            return [Cue(seat, "ruin")]
        case GameOver(winners):
            return [Cue(seat, "win") for seat in winners]
    return []
