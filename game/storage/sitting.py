"""`tonight.json`: the points of the games that have ended in this sitting."""

from dataclasses import dataclass, field
from typing import Any

from game import clock
from game.people.person import Person
from game.storage.home import home
from game.storage.people import parse_person
from game.storage.store import JsonStore, checked

LONGEST_BREAK = 5 * 3600  # seconds between the ends of two games; midnight ends nothing


@dataclass(frozen=True)
class GameScore:
    """`person` is as the seat knew them, and `People.find` says who that is now."""

    person: Person
    seat: int
    points: int
    has_won: bool


@dataclass
class Sitting:
    games: dict[str, list[GameScore]] = field(default_factory=dict)  # by `game_key`, oldest first
    last_end: float = 0.0


class SittingStore(JsonStore[Sitting]):
    """A sitting that is over, or damaged with its backup, reads as empty."""

    def __init__(self) -> None:
        super().__init__(home() / "tonight.json")

    def empty(self) -> Sitting:
        return Sitting()

    def parse(self, content: dict[str, Any]) -> Sitting:
        games = {game: [_score(**one) for one in scores] for game, scores in content["games"].items()}
        last_end = float(content["last_end"])
        return Sitting(games, last_end) if abs(clock.now() - last_end) <= LONGEST_BREAK else Sitting()

    def salvage(self, damaged: bytes, backup: Sitting | None) -> Sitting:
        return backup or Sitting()

    def enter(self, game: str, scores: list[GameScore]) -> None:
        """A game that ends a second time keeps its column. Raises `UnusableFile` or OSError."""
        with self.changing() as sitting:
            sitting.games[game], sitting.last_end = scores, clock.now()

    def begin_afresh(self) -> None:
        """Raises `UnusableFile` or OSError."""
        with self.changing() as sitting:
            sitting.games.clear()


def _score(person: dict[str, Any], seat: object, points: object, has_won: object) -> GameScore:
    return GameScore(parse_person(**person), checked(seat, int), checked(points, int), checked(has_won, bool))
