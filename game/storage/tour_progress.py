"""Each traveller's stars on the tours and at Today's table."""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from game.formats.records import Record
from game.formats.tours import Tour
from game.formats.visit import GUESTS, TourVisit
from game.storage.home import home
from game.storage.store import JsonStore

T = TypeVar("T")

LOSSES_TO_SAIL_ON = 3
GOALS = 3


@dataclass
class StopProgress:
    """Goals are counted from 0. Stars from different attempts add up."""

    earned: list[int] = field(default_factory=list)
    unaided: list[int] = field(default_factory=list)  # of those, the ones without a hint or going back
    attempts: list[str] = field(default_factory=list)  # the finished ones
    turns: int = 0  # of the attempt that was counted last
    sailed_on: bool = False
    under_way: str = ""  # an attempt
    save: str = ""  # its file in `saves/`

    @property
    def stars(self) -> tuple[bool, ...]:
        return tuple(goal in self.earned for goal in range(GOALS))

    @property
    def helped(self) -> bool:
        return self.earned != self.unaided

    @property
    def is_won(self) -> bool:
        return 0 in self.earned

    @property
    def is_passed(self) -> bool:
        return self.is_won or self.sailed_on

    @property
    def may_sail_on(self) -> bool:
        return not self.is_passed and len(self.attempts) >= LOSSES_TO_SAIL_ON

    def count(self, visit: TourVisit, met: list[int], turns: int) -> None:
        """Twice is as once. At Today's table, whose throws never change, only the first attempt counts."""
        if visit.attempt == self.under_way:
            self.under_way = self.save = ""
        if visit.date and self.attempts:
            return
        if visit.attempt not in self.attempts:
            self.attempts.append(visit.attempt)
        self.earned, self.turns = sorted({*self.earned, *met}), turns
        if not visit.helped:
            self.unaided = sorted({*self.unaided, *met})


@dataclass
class Traveller:
    name: str  # empty for the guest's own
    guest: int
    tour: str = ""  # the one last chosen
    stops: dict[str, StopProgress] = field(default_factory=dict)

    def at(self, tour: str, stop: str) -> StopProgress:
        """To be read. `entry` is to be changed."""
        return self.stops.get(f"{tour}/{stop}", StopProgress())

    def entry(self, tour: str, stop: str) -> StopProgress:
        return self.stops.setdefault(f"{tour}/{stop}", StopProgress())

    def along(self, tour: Tour) -> list[StopProgress]:
        return [self.at(tour.key, stop.key) for stop in tour.stops]

    def reached(self, tour: Tour) -> int:
        """The last stop that is open. A stop that a remixer puts in earlier closes none."""
        passed = [number for number, stop in enumerate(self.along(tour)) if stop.is_passed]
        return min(max(passed, default=-1) + 1, len(tour.stops) - 1)


@dataclass
class TourProgress:
    """Travellers have keys of their own, as their names can change."""

    travellers: dict[str, Traveller] = field(default_factory=dict)
    travelling: str = ""
    tour_keys: dict[str, str] = field(default_factory=dict)  # by id, where stars came before the id
    tour_files: dict[str, str] = field(default_factory=dict)  # by id: the name that its file last had

    def key_for(self, record: Record) -> str:
        """Of the traveller who began this attempt, or else of one with the person's name, who may be new."""
        visit, person = record.tour, record.seats[0]
        assert visit
        for key, traveller in self.travellers.items():
            stop = traveller.at(visit.tour, visit.stop)
            if visit.attempt in (stop.under_way, *stop.attempts):
                return key
        for key, traveller in self.travellers.items():
            own = traveller.name.strip() or GUESTS[traveller.guest % len(GUESTS)]
            if own.casefold() == person.name.casefold():
                return key
        self.travellers[visit.attempt] = Traveller(person.name, person.token or 0)
        return visit.attempt


class ProgressStore(JsonStore[TourProgress]):
    FORMAT = 2  # format 1 has no checksum, and knows a tour by its file's name

    def __init__(self) -> None:
        super().__init__(home() / "tour.json")

    def empty(self) -> TourProgress:
        return TourProgress()

    def parse(self, content: dict[str, Any]) -> TourProgress:
        return replace(TourProgress(**content), travellers=_parse_travellers(content["travellers"]))

    def parse_unchecked(self, top: dict[str, Any]) -> TourProgress:
        return TourProgress(_parse_travellers(top["travellers"]), _checked(top["travelling"], str))

    def is_belied_by(self, data: bytes, backup: bytes) -> bool:
        """Without a checksum, a changed digit shows as a backup of the same length that differs."""
        return b'"checksum"' not in data and len(data) == len(backup) and data != backup


def _parse_travellers(travellers: dict[str, Any]) -> dict[str, Traveller]:
    return {
        key: Traveller(
            _checked(one["name"], str),
            _checked(one["guest"], int) % len(GUESTS),
            _checked(one["tour"], str),
            {stop: _parse_stop(facts) for stop, facts in one["stops"].items()},
        )
        for key, one in travellers.items()
    }


def _parse_stop(facts: dict[str, Any]) -> StopProgress:
    stop = StopProgress(**facts)
    for key, default in vars(StopProgress()).items():
        _checked(getattr(stop, key), type(default))
    if not {*stop.unaided} <= {*stop.earned} <= {*range(GOALS)}:
        raise ValueError(stop.earned)
    return stop


def _checked(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
