"""A prize for everybody who took part in a game: each is true, and as many as can be are different."""

from collections.abc import Callable, Sequence

from game.analysis.prizes import anchor, royal
from game.analysis.prizes.matching import best_matching
from game.analysis.prizes.model import Contest, Prize, highest
from game.analysis.standings import participants
from game.play.match import Match
from game.rules.model import Word

__all__ = ["Prize", "claims", "prizes"]

Chances = Sequence[Sequence[float]]
"""Each seat's chance of winning, turn by turn."""

_CONTESTS: dict[str, Callable[[Match], list[Contest]]] = {
    "casino_royal": royal.contests,
    "anchor_and_sun": anchor.contests,
}
_WRITTEN_OFF = 0.5  # of an even chance


def prizes(match: Match, chances: Chances = ()) -> dict[int, Prize]:
    """Return each participant's prize. Whoever is left over shares the best one that is true of them."""
    true = claims(match, chances)
    chosen = best_matching({seat: {one.name: one.worth for one in own} for seat, own in true.items()})
    return {
        seat: max(own, key=lambda one: (one.name == chosen.get(seat), one.worth))
        for seat, own in true.items()
    }


def claims(match: Match, chances: Chances = ()) -> dict[int, list[Prize]]:
    """Return all the prizes that are true of each participant. There is always one."""
    contests = _CONTESTS[match.record.board.game](match) + _of_any_game(match, chances)
    true: dict[int, list[Prize]] = {seat: [] for seat in participants(match)}
    for contest in contests:
        for seat, prize in contest.prizes().items():
            true[seat].append(prize)
    return true


def _of_any_game(match: Match, chances: Chances) -> list[Contest]:
    state, seats = match.state, participants(match)
    lows = {seat: min((now[seat] for now in chances if now[seat]), default=1.0) for seat in state.winners}
    comebacks = {
        seat: max(1, round(100 * low)) for seat, low in lows.items() if low <= _WRITTEN_OFF / len(seats)
    }
    moves = match.record.moves
    movers = {match.asked[at].seat for at in match.decisions if moves[at] is not Word.STOP}
    return [
        Contest("comeback", 30, comebacks, best=None),
        Contest("champion", 8, dict.fromkeys(state.winners, 0), best=None),
        Contest("latecomer", 9, {seat: 0 for seat in seats if match.record.seats[seat].late}, best=None),
        Contest("early_night", 7, {seat: 0 for seat in seats if seat in state.away}, best=None),
        Contest("patience", 6, {seat: 0 for seat in seats if seat not in movers}, best=None),
        Contest("nest_egg", 5, highest(enumerate(state.cash))),
        Contest("good_sport", 0, dict.fromkeys(seats, len(seats)), best=None),
    ]
