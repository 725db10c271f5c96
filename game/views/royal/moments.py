"""The big moments of Casino Royal: which are celebrated, and at which a guest has something to say."""

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.state import RoyalState
from game.views.speech import SpeechCue
from game.views.table import Occasion

_BIG, _WORTH_A_BANNER = 0.25, 0.16  # of the starting cash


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


def occasion_of(state: RoyalState, event: Event) -> Occasion | None:
    """Return the big moment, if any, of an event that has been shown already."""
    match event:
        case events.Paid(_, int(seat), amount, Why.BET | Why.PRIZE | Why.JACKPOT as why):
            rules = state.board.rules
            share = min(1.0, amount / max(rules.starting_cash, rules.chip))
            if why is Why.JACKPOT:
                return Occasion("jackpot", seat, max(0.55, share), amount)
            if share >= _WORTH_A_BANNER:
                return Occasion("fortune" if share > 0.6 else "big_win", seat, share, amount)
        case events.SetMade(seat):
            return Occasion("set", seat, 0.45)
        case events.LapBegan(seat):
            return Occasion("lap", seat, 0.55)
        case events.LapBroken(seat):
            return Occasion("broken", seat, -0.5)
        case GameOver(winners):
            return Occasion("win", winners[0], 1.0)
    return None
