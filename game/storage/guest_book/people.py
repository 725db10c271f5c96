"""What the guest book knows. It keeps totals, so it does not grow with the number of games."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from game.text.translator import printable

MOST_MARKS = 30
MOST_BOARDS = 5


def tidied(name: str) -> str:
    return " ".join(printable(name).split())


def key_of_name(name: str) -> str:
    """ANN and Ann are one person."""
    return unicodedata.normalize("NFKC", tidied(name)).casefold()


class BestBet(NamedTuple):
    """`share` is what it won over the board's starting cash, so that boards can be compared."""

    share: float
    won: int
    stake: int
    currency: str


class Mark(NamedTuple):
    """A person's judgement in one game. Until that has been reviewed, `decisions` is None."""

    when: float
    game: str
    save: str
    seat: int
    decisions: int | None = None
    sound: int = 0


@dataclass
class Person:
    name: str
    face: int
    last_played: float
    games: int = 0
    wins: int = 0
    laps_broken: int = 0
    luck: float = 0.0  # summed over the games, in shares of the starting cash
    best_bet: BestBet | None = None
    boards_won: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)  # the latest ones, oldest first
    stickers: dict[str, float] = field(default_factory=dict)  # when each was first earned
    met: dict[str, int] = field(default_factory=dict)  # games, by the other person's key
    beat: dict[str, int] = field(default_factory=dict)  # those in which this one finished ahead

    @property
    def key(self) -> str:
        return key_of_name(self.name)

    def absorb(self, other: "Person") -> None:
        """Add another page's totals, or one game's."""
        if other.last_played >= self.last_played:
            self.face, self.last_played = other.face, other.last_played
        self.games += other.games
        self.wins += other.wins
        self.laps_broken += other.laps_broken
        self.luck += other.luck
        self.best_bet = max(filter(None, (self.best_bet, other.best_bet)), default=None)
        self.boards_won = list(dict.fromkeys(self.boards_won + other.boards_won))[:MOST_BOARDS]
        self.marks = sorted(self.marks + other.marks, key=lambda mark: mark.when)[-MOST_MARKS:]
        for feat, when in other.stickers.items():
            self.stickers[feat] = min(when, self.stickers.get(feat, when))
        for own, theirs in ((self.met, other.met), (self.beat, other.beat)):
            for key, games in theirs.items():
                own[key] = own.get(key, 0) + games


class Rivalry(NamedTuple):
    """How often each finished ahead of the other."""

    leader: Person
    trailer: Person
    ahead: int
    behind: int


@dataclass
class Book:
    people: dict[str, Person] = field(default_factory=dict)  # by key
    recent: list[str] = field(default_factory=list)  # games that are counted, and not yet in the ledger

    @property
    def latest_first(self) -> list[Person]:
        return sorted(self.people.values(), key=lambda person: -person.last_played)

    @property
    def rivalries(self) -> list[Rivalry]:
        """Those who have met most often come first."""
        found = []
        for key, one in self.people.items():
            for other_key, games in one.met.items():
                other = self.people[other_key]
                ahead, behind = one.beat.get(other_key, 0), other.beat.get(key, 0)
                if (ahead, other_key) > (behind, key):
                    found.append((games, Rivalry(one, other, ahead, behind)))
        return [rivalry for _, rivalry in sorted(found, key=lambda pair: -pair[0])]

    def enter(self, person: Person) -> Person:
        """On their page, if they have one. Returns the page."""
        page = self.people.setdefault(person.key, person)
        if page is not person:
            page.absorb(person)
        return page

    def rename(self, key: str, name: str) -> None:
        """If somebody has that name, the two become one, and games in which they met count once."""
        if (person := self.people.pop(key, None)) is None:  # another window was quicker
            return
        person.name = tidied(name)
        page = self.enter(person)
        page.games -= page.met.get(key, 0)
        page.wins = min(page.wins, page.games)
        for other in self.people.values():
            for games in (other.met, other.beat):
                if key in games:
                    moved = games.pop(key)
                    games[page.key] = games.get(page.key, 0) + moved
        page.met.pop(page.key, None)
        page.beat.pop(page.key, None)

    def remove(self, key: str) -> None:
        self.people.pop(key, None)
        for other in self.people.values():
            other.met.pop(key, None)
            other.beat.pop(key, None)
