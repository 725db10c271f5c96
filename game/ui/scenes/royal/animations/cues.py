"""The moments of Casino Royal at which a guest has something to say."""

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.state import RoyalState
from game.ui.table.speech import SpeechCue

_BIG = 0.25  # of the starting cash


def cues_of(state: RoyalState, event: Event) -> list[SpeechCue]:
    """The first that falls to a computer is spoken."""
    match event:
        case events.Paid(payer, payee, amount, Why.BET | Why.PRIZE | Why.JACKPOT):
            if amount >= _BIG * state.board.rules.starting_cash:
                sides = [(payee, "big_win"), (payer, "big_loss")][:: 1 if state.turn == payee else -1]
                return [SpeechCue(party, moment) for party, moment in sides if isinstance(party, int)]
        case events.SetMade(seat):
            return [SpeechCue(seat, "set")]
        case events.LapBegan(seat):
            return [SpeechCue(seat, "lap")]
        case events.LapBroken(seat):
            return [SpeechCue(seat, "broken")]
        case events.Challenged(seat):
            return [SpeechCue(seat, "challenge")]
        case events.CasinoPassed(_, _, int(seat), Why.AUCTION):
            return [SpeechCue(seat, "auction")]
        case events.DebtCancelled(seat):
            return [SpeechCue(seat, "ruin")]
        case GameOver(winners):
            return [SpeechCue(seat, "win") for seat in winners]
    return []
