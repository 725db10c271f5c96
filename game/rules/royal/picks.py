"""What a bettor can pick, and the bet card's ways of offering it (rule 14)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Annotated

from game.rules.royal.throws import RANKS, SUITS, THROWS, Game, Throw

VALUES = {Game.DICE: range(1, 7), Game.CARDS: range(2, 15), Game.ROULETTE: range(1, 37)}
TRAITS = {
    Game.DICE: ("even", "odd"),
    Game.CARDS: ("red", "black", *SUITS),
    Game.ROULETTE: ("red", "black", "even", "odd"),
}


@dataclass(frozen=True, slots=True)
class Pick:
    """A trait (`even`, `hearts`) or some values (`6`, `13-24`, `2+5`). It is also an offer of one pick."""

    game: Game
    name: str
    values: tuple[int, ...] = ()

    def wins(self, throw: Throw) -> bool:
        return throw.value in self.values if self.values else self.name in throw.traits

    @property
    def chance(self) -> Fraction:
        return _chance(self)

    @property
    def count(self) -> int:
        return 1

    def nth(self, index: int) -> "Pick":
        return self

    def allows(self, pick: "Pick") -> bool:
        return pick.name == self.name and pick.values == self.values and pick.game is self.game

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class RunOf:
    """Any `size` values in a row."""

    game: Game
    size: int

    @property
    def count(self) -> int:
        return len(VALUES[self.game]) - self.size + 1

    def nth(self, index: int) -> Pick:
        low = VALUES[self.game][index]
        return run(self.game, low, low + self.size - 1)

    def allows(self, pick: Pick) -> bool:
        if len(pick.values) != self.size:
            return False
        values, low = VALUES[self.game], pick.values[0]
        high = low + self.size - 1
        return low in values and high in values and run(self.game, low, high).allows(pick)

    def __str__(self) -> str:
        return f"run of {self.size}"


@dataclass(frozen=True, slots=True)
class AnyOf:
    """Any `size` values. There can be billions of such picks, so they are numbered, never listed."""

    game: Game
    size: int

    @property
    def count(self) -> int:
        return comb(len(VALUES[self.game]), self.size)

    def nth(self, index: int) -> Pick:
        return _combination(self.game, self.size, index)

    def allows(self, pick: Pick) -> bool:
        return (
            len(pick.values) == self.size
            and _are_several(self.game, pick.values, pick.name)
            and pick.game is self.game
        )

    def __str__(self) -> str:
        return f"any {self.size}"


Offer = Pick | RunOf | AnyOf
Lines = Mapping[int, tuple[Offer, ...]]
"""One game's part of the bet card: what may be picked at N:1."""


def value_name(game: Game, value: int) -> str:
    return RANKS[value] if game is Game.CARDS else str(value)


@lru_cache(maxsize=1024)
def run(game: Game, low: int, high: int) -> Pick:
    ends = dict.fromkeys(value_name(game, value) for value in (low, high))
    return Pick(game, "-".join(ends), tuple(range(low, high + 1)))


@lru_cache(maxsize=1024)
def several(game: Game, values: tuple[int, ...]) -> Pick:
    rising = tuple(sorted(values))
    return Pick(game, "+".join(value_name(game, value) for value in rising), rising)


@lru_cache(maxsize=1024)
def _are_several(game: Game, values: tuple[int, ...], name: str) -> bool:
    legal = tuple(value for value in VALUES[game] if value in values)
    return legal == values and several(game, legal).name == name


@lru_cache(maxsize=1024)
def _combination(game: Game, size: int, index: int) -> Pick:
    chosen: list[int] = []
    values = VALUES[game]
    for value in values:
        with_it = comb(values[-1] - value, size - len(chosen) - 1)
        if index >= with_it:
            index -= with_it
            continue
        chosen.append(value)
        if len(chosen) == size:
            break
    return several(game, tuple(chosen))


@lru_cache(maxsize=1024)
def _chance(pick: Pick) -> Fraction:
    throws = THROWS[pick.game]
    return Fraction(sum(map(pick.wins, throws)), len(throws))


@lru_cache(maxsize=4096)
def win_chance(offer: Offer) -> float:
    """The chance of any pick of an offer, as they are all equally likely. A float, for estimates."""
    return float(offer.nth(0).chance)


Pips = Annotated[Pick, "pips"]
"""Faces of one die, in a board file."""


def read_pick(game: Game, text: str) -> Pick | None:
    """The pick that `text` names, or None if this game has no such pick."""
    text = re.sub(r"[–—]", "-", "".join(text.split()).lower())
    if text in TRAITS[game]:
        return Pick(game, text)
    named = {value_name(game, value).lower(): value for value in VALUES[game]}
    is_run = "-" in text
    parts = text.split("-" if is_run else "+")
    if not all(part in named for part in parts):
        return None
    values = tuple(named[part] for part in parts)
    if is_run:
        return run(game, *values) if len(values) == 2 and values[0] <= values[1] else None
    return several(game, values) if len(set(values)) == len(values) else None


def read_offer(game: Game, text: str) -> Offer | None:
    if found := re.fullmatch(r"(run[\s_-]*of|any)[\s_-]*([0-9]{1,2})", text.strip().lower()):
        size = int(found[2])
        kind = AnyOf if found[1] == "any" else RunOf
        return kind(game, size) if 1 <= size <= len(VALUES[game]) else None
    return read_pick(game, text)
