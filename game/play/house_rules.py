"""Rules that can be changed before a game, without a file. They become part of the board."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.play.changed_boards import with_rules
from game.play.friendly import allowance_on, friendly
from game.rules.anchor.board import AnchorBoard
from game.rules.model import Board, Rules
from game.rules.royal.board import RoyalBoard
from game.rules.royal.effects import MayChallenge
from game.rules.spelling import MOST_DIGITS


class HouseRule(NamedTuple):
    """`name` is a key of the board's `rules`. It and the `group` are worded under `house`."""

    name: str
    values: Sequence[object]
    group: str = "basics"


class HouseRules:
    """Changes to a board as written, or to its Friendly game. Any mix of the `offered` values is playable."""

    def __init__(self, board: Board, wants_friendly: bool = False) -> None:
        self.board, self.wants_friendly = board, wants_friendly
        self.offered = _OFFERED[board.game](board)
        self.changed: dict[str, Any] = {}

    @property
    def usual(self) -> Board:
        """The board before any house rule."""
        return friendly(self.board) if self.wants_friendly else self.board

    def applied(self) -> Board:
        return with_rules(self.usual, **self.changed) if self.changed else self.usual

    def value(self, rule: HouseRule) -> object:
        return self.changed.get(rule.name, getattr(self.usual.rules, rule.name))

    def is_changed(self, rule: HouseRule) -> bool:
        return bool(self.value(rule) != getattr(self.usual.rules, rule.name))

    @property
    def changes(self) -> int:
        return sum(map(self.is_changed, self.offered))

    def carried_to(self, board: Board) -> "HouseRules":
        """For a board whose file was edited: the changes that it still offers."""
        house = HouseRules(board, self.wants_friendly)
        house.changed = {
            rule.name: self.changed[rule.name]
            for rule in house.offered
            if rule.name in self.changed and self.changed[rule.name] in rule.values
        }
        return house

    def cycle(self, rule: HouseRule, step: int) -> None:
        """A rule that is back at its usual value follows the choice of Friendly again."""
        self.changed[rule.name] = rule.values[(rule.values.index(self.value(rule)) + step) % len(rule.values)]
        if not self.is_changed(rule):
            del self.changed[rule.name]


def _in_order(amounts: Iterable[int | None]) -> list[int]:
    """Return those that a board file can hold."""
    return sorted({amount for amount in amounts if amount is not None and amount < 10**MOST_DIGITS})


def _shares(amount: int, chip: int, *tenths: int) -> list[int]:
    return [max(1, amount // chip * share // 10) * chip for share in tenths]


def _starting_cash(rules: Rules, least: int = 0) -> HouseRule:
    amounts = [rules.starting_cash, *_shares(rules.starting_cash, rules.chip, 5, 7, 15, 20, 30)]
    return HouseRule("starting_cash", _in_order(amount for amount in amounts if amount >= least))


def _sum_or_none(board: Board, name: str, amounts: Iterable[int], group: str = "basics") -> HouseRule:
    usual = (getattr(one.rules, name) for one in (board, friendly(board)))
    return HouseRule(name, (None, *_in_order([*amounts, *usual])), group)


def _royal(board: RoyalBoard) -> list[HouseRule]:
    rules, largest_set = board.rules, max(map(len, board.families))
    sizes = {rules.set_size, *range(min(2, largest_set), min(5, largest_set) + 1)}
    sums = _shares(allowance_on(board), rules.chip, 5, 10, 15, 20)
    offered = [
        _starting_cash(rules, least=board.cost_of_deal),
        _sum_or_none(board, "maximum_stake", (rules.minimum_stake * times for times in (2, 4, 6, 10, 20))),
        HouseRule("jokers_for", ("both", "bettor")),
        HouseRule("set_size", sorted(sizes)),
        HouseRule("trading", (False, True), "friendly"),
        _sum_or_none(board, "allowance", sums, "friendly"),
    ]
    if board.has_effect(MayChallenge):
        offered.append(_sum_or_none(board, "cash_challenge", sums, "friendly"))
    if rules.dealt:
        offered.append(HouseRule("fair_deal", (False, True), "friendly"))
    return offered


def _anchor(board: AnchorBoard) -> list[HouseRule]:
    least = board.rules.minimum_stake
    return [
        _starting_cash(board.rules),
        _sum_or_none(board, "maximum_stake", (least * times for times in (5, 10, 20, 50))),
        _sum_or_none(board, "rising_stake", (least * times for times in (1, 2, 5))),
    ]


_OFFERED: dict[str, Callable[[Any], list[HouseRule]]] = {RoyalBoard.game: _royal, AnchorBoard.game: _anchor}
