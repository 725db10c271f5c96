"""Keeping the position on the screen in step with the events. No rule is decided here."""

from game.rules.model import Event, GameOver
from game.rules.royal import events
from game.rules.royal.pieces import House
from game.rules.royal.state import RoyalState, without


def follow(shown: RoyalState, event: Event) -> None:
    match event:
        case events.TurnBegan(seat):
            shown.turn = seat
        case events.TurnLost(seat):
            shown.skips[seat] += 1
        case events.TurnSkipped(seat):
            shown.skips[seat] -= 1
        case events.Moved(seat, _, field):
            shown.fields[seat] = field
        case events.Paid(payer, payee, amount):
            for party, change in ((payer, -amount), (payee, amount)):
                if isinstance(party, int):
                    shown.cash[party] += change
                elif party is House.CASHBOX:
                    shown.cashbox += change
        case events.CasinoPassed(casino, giver, taker):
            if giver is not None:
                shown.casinos[giver] -= {casino}
            if taker is not None:
                shown.casinos[taker] |= {casino}
        case events.JokerDrawn(seat, joker):
            shown.jokers[seat] += (joker,)
        case events.JokerReturned(seat, joker):
            shown.jokers[seat] = without(shown.jokers[seat], joker)
        case events.LapBegan(seat):
            shown.lap = seat
        case events.LapBroken():
            shown.lap = None
        case GameOver(winners):
            shown.winners = winners
