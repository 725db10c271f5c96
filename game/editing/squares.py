"""Changing the squares of Anker en Zon."""

from typing import Annotated

from game.editing.part import BoardPart
from game.formats.options import MOST_COUNT
from game.formats.writing.data import put
from game.rules.anchor.cloth import MOST_DICE, Square
from game.rules.declaring import Text

Net = Annotated[int, range(-MOST_COUNT, MOST_COUNT + 1)]


def square_at(part: BoardPart) -> Square:
    """Return the square, as far as it can be read."""
    net = tuple(item.read(Net) or 0 for item in part["net"].items[: MOST_DICE + 1])
    return Square(str(part.steps[-1]), net or (0,), part["label"].read(Text))


def set_dice(board: BoardPart, dice: int) -> None:
    """Each square gets a result for every number of hits: the one that it once had, or one stake more."""
    data = put(board.document.data, ("rules", "dice"), dice)
    for part in board["squares"].entries.values():
        net, history = list(square_at(part).net), board.document.history
        net += (history.note("net", *part.steps) or [])[len(net) :]
        history.set_note("net", *part.steps, to=net)
        results = [*net, *range(net[-1] + 1, net[-1] + 1 + dice)][: dice + 1]
        data = put(data, part["net"].steps, results)
    board.document.change(data)
