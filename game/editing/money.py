"""Scaling all of a board's money at once."""

from fractions import Fraction

from game.editing.data import put
from game.editing.declarations import all_values
from game.editing.part import BoardPart
from game.rules.declaring import Money


def round_sums(most: int) -> list[int]:
    """1, 2, 5, 10, 20, 25, 50 and so on, up to `most`."""
    sums = {step * 10**power for power in range(len(str(most))) for step in (1, 2, 5, 25)}
    return sorted(one for one in sums if one <= most)


def start_with(board: BoardPart, cash: int) -> None:
    """Every amount keeps its share of the starting cash, as nearly as whole chips allow."""
    rules = board["rules"]
    before, chip = rules["starting_cash"].read(Money), rules["chip"].read(Money)
    if not (before and chip):
        rules["starting_cash"].set(cash)
        return
    factor, data = Fraction(cash, before), board.document.data
    exact = chip * factor
    fitting = [one for one in round_sums(max(1, int(exact))) if cash % one == 0]
    chip = int(exact) if exact.denominator == 1 and cash % exact == 0 else fitting[-1]
    for option in all_values(board):
        if option.kind == Money and (amount := option.part.read(Money)):
            data = put(data, option.part.steps, max(1, round(amount * factor / chip)) * chip)
    board.document.change(put(data, ("rules", "chip"), chip))
