"""Rules that can be changed before a game, without a file. They become part of the board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from game.rules.anchor.board import AnchorBoard
from game.rules.model import Board, Rules
from game.rules.royal.board import RoyalBoard
from game.rules.spelling import MOST_DIGITS


@lru_cache(maxsize=16)
def with_rules(board: Any, **changes: Any) -> Board:
    """The same changes give the same object, which is what pictures and estimates are kept by."""
    changed: Board = replace(board, rules=replace(board.rules, **changes))
    return changed


class HouseRule(NamedTuple):
    """`name` is a key of the board's `rules`, worded under `house` in the catalogue."""

    name: str
    values: Sequence[object]


class HouseRules:
    """Any mix of the `offered` values is playable."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.offered = _OFFERED[board.game](board)
        self.changed: dict[str, Any] = {}

    def applied(self) -> Board:
        return with_rules(self.board, **self.changed) if self.changed else self.board

    def value(self, rule: HouseRule) -> object:
        return self.changed.get(rule.name, getattr(self.board.rules, rule.name))

    def is_changed(self, rule: HouseRule) -> bool:
        return bool(self.value(rule) != getattr(self.board.rules, rule.name))

    @property
    def changes(self) -> int:
        return sum(map(self.is_changed, self.offered))

    def carried_to(self, board: Board) -> "HouseRules":
        """For a board whose file was edited: the changes that it still offers."""
        house = HouseRules(board)
        house.changed = {
            rule.name: self.changed[rule.name]
            for rule in house.offered
            if rule.name in self.changed and self.changed[rule.name] in rule.values
        }
        return house

    @property
    def stake_limit(self) -> HouseRule:
        return next(rule for rule in self.offered if rule.name == "maximum_stake")

    @property
    def family_limit(self) -> object:
        """The highest stake limit on offer that is at most a fifth of the starting cash."""
        limits: Any = self.stake_limit.values[1:]
        return max(
            (one for one in limits if one <= self.applied().rules.starting_cash // 5),
            default=next(iter(limits), None),
        )

    def cycle(self, rule: HouseRule, step: int) -> None:
        values = list(dict.fromkeys([*rule.values, getattr(self.board.rules, rule.name)]))
        self.changed[rule.name] = values[(values.index(self.value(rule)) + step) % len(values)]


def _writable(amounts: Sequence[int]) -> list[int]:
    return [amount for amount in amounts if amount < 10**MOST_DIGITS]


def _starting_cash(rules: Rules) -> HouseRule:
    chips = rules.starting_cash // rules.chip
    amounts = {max(1, chips * tenths // 10) * rules.chip for tenths in (5, 7, 10, 15, 20, 30)}
    return HouseRule("starting_cash", _writable(sorted(amounts)))


def _royal(board: RoyalBoard) -> list[HouseRule]:
    limits = _writable([board.rules.minimum_stake * times for times in (2, 4, 6, 10, 20)])
    largest_set = max(map(len, board.families))
    return [
        _starting_cash(board.rules),
        HouseRule("maximum_stake", (None, *limits)),
        HouseRule("jokers_for", ("both", "bettor")),
        HouseRule("set_size", range(min(2, largest_set), min(5, largest_set) + 1)),
    ]


def _anchor(board: AnchorBoard) -> list[HouseRule]:
    least = board.rules.minimum_stake
    return [
        _starting_cash(board.rules),
        HouseRule("maximum_stake", (None, *_writable([least * times for times in (5, 10, 20, 50)]))),
        HouseRule("rising_stake", (None, *_writable([least * times for times in (1, 2, 5)]))),
    ]


_OFFERED: dict[str, Callable[[Any], list[HouseRule]]] = {RoyalBoard.game: _royal, AnchorBoard.game: _anchor}
