"""Tonight's standings: a point for each player beaten, across the games of a sitting."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.analysis.standings import length, participants, standings
from game.people.names import key_of_name
from game.people.person import People
from game.people.portrait import pictured
from game.play.match import Match, guests_of
from game.storage.sitting import GameScore
from game.text.translator import Translator


class Total(NamedTuple):
    """Somebody under their latest name, face and seat. A game that they missed has None."""

    name: str
    guest: int
    seat: int
    scores: list[GameScore | None]

    @property
    def points(self) -> int:
        return sum(one.points for one in self.scores if one)


def counts_tonight(match: Match) -> bool:
    """A tour has its stars instead, and a game that was ended before it began is none."""
    return not match.record.tour and length(match.state) > 0


def scores_of(match: Match) -> list[GameScore]:
    record, guests, seats = match.record, guests_of(match.record), participants(match)
    places = {one.seat: one.place for one in standings(match, Translator().at(record)) if one.seat in seats}
    return [
        GameScore(
            replace(record.person_at(seat), face=int(guests[seat])),
            seat,
            sum(other > place for other in places.values()),
            seat in match.state.winners,
        )
        for seat, place in places.items()
    ]


def totals(games: Sequence[Sequence[GameScore]], people: People) -> list[Total]:
    """Return everybody's points, most first. Whoever is no known person, as a computer, goes by name."""
    found: dict[str, Total] = {}
    for number, scores in enumerate(games):
        for score in scores:
            person = people.find(score.person) or score.person
            key, look = key_of_name(person.name), pictured(score.person.face, person.portrait)
            own: list[GameScore | None] = found[key].scores if key in found else [None] * len(games)
            own[number] = own[number] or score
            found[key] = Total(person.name, look, score.seat, own)
    return sorted(found.values(), key=lambda one: -one.points)
