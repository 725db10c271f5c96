"""Scaling all of a board's money at once."""

from fractions import Fraction
from typing import NamedTuple

from game.editing.declarations import all_values
from game.editing.part import BoardPart
from game.formats.writing.data import put
from game.rules.declaring import Money


class _Given(NamedTuple):
    """An amount, the starting cash that it went with, and its spelling."""

    amount: int
    cash: int
    text: str


def round_sums(most: int) -> list[int]:
    """1, 2, 5, 10, 20, 25, 50 and so on, up to `most`."""
    sums = {step * 10**power for power in range(len(str(most))) for step in (1, 2, 5, 25)}
    return sorted(one for one in sums if one <= most)


def usual_sum(board: BoardPart) -> int:
    """Return a sum that is felt but decides nothing: about a fifteenth of the starting cash, in chips."""
    chip, cash = board["rules"]["chip"].read(Money) or 1, board["rules"]["starting_cash"].read(Money) or 0
    return chip * round_sums(max(1, cash // (15 * chip)))[-1]


def start_with(board: BoardPart, cash: int) -> None:
    """Every amount keeps its share of the starting cash, as nearly as whole chips of a round sum allow.

    Shares are taken from the amounts as a person last gave them, so that rounding never adds up.
    """
    rules, history = board["rules"], board.document.history
    before = rules["starting_cash"].read(Money)
    if not (before and rules["chip"].read(Money)):
        rules["starting_cash"].set(cash)
        return
    known, scaled = history.note("amounts") or {}, {}
    parts = [option.part for option in all_values(board) if option.kind == Money and option.part.read(Money)]

    def given(part: BoardPart) -> _Given:
        written, *earlier = known.get(str(part.identity), [None])
        return (
            _Given(*earlier) if written == part.read(Money) else _Given(part.read(Money), before, part.value)
        )

    chip, data = _chip_for(given(rules["chip"]), cash), board.document.data
    for part in parts:
        amount, at_cash, text = origin = given(part)
        new = chip if part == rules["chip"] else max(1, round(Fraction(amount * cash, at_cash * chip))) * chip
        data = put(data, part.steps, text if new == amount else new)
        scaled[str(part.identity)] = [new, *origin]
    history.set_note("amounts", to=scaled)
    board.document.change(data)


def _chip_for(chip: _Given, cash: int) -> int:
    if chip.cash == cash:
        return chip.amount
    return max(one for one in round_sums(max(1, chip.amount * cash // chip.cash)) if cash % one == 0)
