"""The moments of Anker en Zon at which a guest has something to say."""

from collections.abc import Sequence

from game.rules.anchor.events import DroppedOut, RoundEnded
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, GameOver
from game.ui.scenes.anchor.players import last_results
from game.ui.table.speech import SpeechCue

_BIG = 0.2  # of the purse before the throw


def cues_of(state: AnchorState, shown: Sequence[Event]) -> list[SpeechCue]:
    """At the last event `shown`. The first that falls to a computer is spoken."""
    match shown[-1]:
        case RoundEnded():
            results = sorted(last_results(shown).items(), key=lambda one: -abs(one[1]))
            return [
                SpeechCue(seat, "big_win" if result > 0 else "big_loss")
                for seat, result in results
                if state.cash[seat] and abs(result) >= _BIG * (state.cash[seat] - result)
            ]
        case DroppedOut(seat):
            return [SpeechCue(seat, "ruin")]
        case GameOver(winners):
            return [SpeechCue(seat, "win") for seat in winners]
    return []
