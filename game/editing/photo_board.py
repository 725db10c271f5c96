"""A whole board, laid out round a list of places."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any, NamedTuple

from game.formats.writing.dumping import dump

FEWEST_PLACES, MOST_PLACES = 6, 24

_AREAS = ("dice", "cards", "roulette")
_CLASSIC_COLOURS = ("red", "yellow", "green", "blue", "purple")
_MORE_COLOURS = {"orange": "#e5812b", "teal": "#1fa3a8", "pink": "#e06aa3"}
_SMALLEST_SET, _FEWEST_COLOURS = 3, 3
_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 6
_SHORTEST_RING, _LONGEST_RING = 18, 36
# Sets are completed by challenges, so every other space between the places is one.
_BETWEEN = ("challenge", "joker", "challenge", "cashbox", "challenge", "grand_slam", "challenge", "tax")


class NamedPlace(NamedTuple):
    name: str
    picture: str  # a file beside the board


class Pace(NamedTuple):
    """What makes a game short or long. By the survey, six players need about `minutes`."""

    cash: int
    dealt: int  # places for each player, if there are enough
    lap: int  # spaces of the winner's lap, if the ring has so many
    set_size: int  # if there are places for three such sets
    rounds: int
    minutes: int


PACES = {
    "short": Pace(cash=800_000, dealt=2, lap=12, set_size=3, rounds=8, minutes=20),
    "medium": Pace(cash=1_500_000, dealt=1, lap=24, set_size=3, rounds=16, minutes=45),
    "long": Pace(cash=2_000_000, dealt=0, lap=36, set_size=4, rounds=32, minutes=90),
}


def _laid_out(places: Sequence[NamedPlace], pace: Pace) -> dict[str, Any]:
    """Return the rules, colours and track for these places, which keep their order."""
    set_size = max(_SMALLEST_SET, min(pace.set_size, len(places) // _FEWEST_COLOURS))
    colours = [*_CLASSIC_COLOURS, *_MORE_COLOURS][: len(places) // set_size]
    ring = _ring(places, colours)
    more = {name: _MORE_COLOURS[name] for name in colours if name in _MORE_COLOURS}
    return {
        "rules": _rules(len(places), len(ring), set_size, pace),
        **({"colours": more} if more else {}),
        "track": [
            {"area": area, "fields": ring[len(ring) * third // 3 : len(ring) * (third + 1) // 3]}
            for third, area in enumerate(_AREAS)
        ],
    }


def _ring(places: Sequence[NamedPlace], colours: Sequence[str]) -> list[Any]:
    """The places are spread evenly, and take the colours in turn."""
    spaces = min(_LONGEST_RING, max(_SHORTEST_RING, 2 * len(places)))
    at = {
        1 + number * spaces // len(places): {"casino": place.name, "colour": colour, "picture": place.picture}
        for number, (place, colour) in enumerate(zip(places, cycle(colours)))
    }
    between = cycle(_BETWEEN)
    return ["start", *(at.get(space) or next(between) for space in range(1, spaces))]


def _rules(places: int, spaces: int, set_size: int, pace: Pace) -> dict[str, Any]:
    dealt = min(pace.dealt, places // _MOST_PLAYERS)
    return {
        "min_players": _FEWEST_PLAYERS,
        "max_players": _MOST_PLAYERS,
        "starting_cash": pace.cash,
        "set_size": set_size,
        **({"dealt": dealt, "fair_deal": True} if dealt else {}),
        **({"lap_length": pace.lap} if pace.lap < spaces else {}),
        "rounds": pace.rounds,
        # With few places some players own none, and they must still have something to do.
        "allowance": 200_000,
        "cash_challenge": 200_000,
    }


def board_yaml(heading: dict[str, str], cover: str, places: Sequence[NamedPlace], pace: Pace) -> str:
    """Return the board's file. `heading` has its name and the like; empty texts are left out."""
    top = {"format": 1, "extends": "classic", **{key: text for key, text in heading.items() if text}}
    sections = {"look": {"words": "places", "cover": cover, "backdrop": "town"}, **_laid_out(places, pace)}
    # A line for each rule, and one for each space.
    parts = (dump({key: value}, flow=None if key == "track" else False) for key, value in sections.items())
    return "\n".join([dump(top, flow=False), *parts])
