"""Rules that set-up can change without a file being edited. They become part of the board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.rules.model import Board, Rules
from game.rules.spelling import MOST_DIGITS
from game.text.translator import Translator
from game.ui.core.boxes import Box, Cutter
from game.ui.core.canvas import CENTRE
from game.ui.core.frame import Frame, Tip
from game.ui.core.paint.colours import BRASS_LIGHT, IVORY, MIST
from game.ui.widgets.buttons import Button

ROW = 36


class HouseRule(NamedTuple):
    """`name` is a key of the board's `rules`, worded under `house` in the catalogue."""

    name: str
    values: Sequence[object]


def starting_cash(rules: Rules) -> HouseRule:
    chips = rules.starting_cash // rules.chip
    amounts = {max(1, chips * tenths // 10) * rules.chip for tenths in (5, 7, 10, 15, 20, 30)}
    return HouseRule("starting_cash", sorted(amount for amount in amounts if amount < 10**MOST_DIGITS))


class HouseRules:
    def __init__(self, board: Board, offered: Sequence[HouseRule]) -> None:
        self.board, self.offered = board, offered
        self.changed: dict[str, Any] = {}

    def applied(self) -> Board:
        board: Any = self.board
        return replace(board, rules=replace(board.rules, **self.changed)) if self.changed else self.board

    def _value(self, rule: HouseRule) -> object:
        return self.changed.get(rule.name, getattr(self.board.rules, rule.name))

    def _turn(self, rule: HouseRule, step: int) -> None:
        values = list(dict.fromkeys([*rule.values, getattr(self.board.rules, rule.name)]))
        self.changed[rule.name] = values[(values.index(self._value(rule)) + step) % len(values)]

    def draw(self, frame: Frame, words: Translator, box: Box) -> None:
        cut = Cutter(box)
        for rule in self.offered:
            line, key, value = Cutter(cut.top(ROW - 6, 6)), f"house.{rule.name}", self._value(rule)
            frame.explain(key, line.rest, partial(Tip, words(f"{key}.title"), words(f"{key}.why")))
            frame.text(words(f"{key}.title"), line.left(box.w * 0.36, 6), 16, MIST)
            for step, side, arrow in ((-1, line.left, "left"), (1, line.right, "right")):
                Button((key, arrow), "", partial(self._turn, rule, step), arrow).draw(frame, side(36, 6))
            said = words(f"{key}.{'value' if isinstance(value, int) else value or 'none'}", count=value)
            own = value != getattr(self.board.rules, rule.name)
            frame.text(said, line.rest, 16, BRASS_LIGHT if own else IVORY, CENTRE, bold=True)
