"""The big moments of Casino Royal: which are celebrated, and at which a guest has something to say."""

from typing import Literal, NamedTuple

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.events import Why
from game.rules.royal.pieces import Casino
from game.rules.royal.state import RoyalState
from game.views.royal.players import RoyalGame, holdings
from game.views.speech import SpeechCue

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


Climax = Literal[
    "set", "lap", "broken", "taken", "ruin", "win"
]  # its headline, under `moment` in the catalogue


class BigMoment(NamedTuple):
    """`casinos` are the set in question, or what is left of it. `prize` has just changed hands."""

    name: Climax
    glad: tuple[int, ...]
    sorry: int | None = None
    casinos: tuple[Casino, ...] = ()
    prize: Casino | None = None


def _set_of(state: RoyalState, held: frozenset[Casino]) -> tuple[Casino, ...]:
    return tuple(slot.casino for slot in holdings(state.board, held).slots if slot.casino)


def big_moment(game: RoyalGame, event: Event, following: Event | None) -> BigMoment | None:
    """Return the climax, if any, of an event that has just been shown."""
    state = game.shown
    match event:
        case events.SetMade(seat) | events.LapBegan(seat):
            name: Climax = "set" if isinstance(event, events.SetMade) else "lap"
            return BigMoment(name, (seat,), None, _set_of(state, state.casinos[seat]))
        case events.CasinoPassed(casino, giver, int(taker), Why.CHALLENGE):
            is_outdone = isinstance(following, events.LapBroken | events.SetMade)
            return None if is_outdone else BigMoment("taken", (taker,), giver, (), casino)
        case events.LapBroken(seat):
            lost = next(one for one in reversed(game.events) if isinstance(one, events.CasinoPassed))
            left = tuple(
                one for one in _set_of(state, state.casinos[seat] | {lost.casino}) if one != lost.casino
            )
            return BigMoment("broken", () if lost.taker is None else (lost.taker,), seat, left, lost.casino)
        case events.DebtCancelled(seat):
            return BigMoment("ruin", (), seat)
        case GameOver(winners):
            return BigMoment("win", tuple(winners), None, _set_of(state, state.casinos[winners[0]]))
    return None
