"""An Anker en Zon position."""

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stakes, read_move
from game.rules.model import Move, State


class AnchorState(State):
    """Stakes stay part of a player's cash until they are settled."""

    __slots__ = ("banked", "banker", "board", "stakes")

    def __init__(self, board: Cloth, cash: list[int]) -> None:
        super().__init__(cash)
        self.board = board
        self.banker: int | None = None
        self.stakes: list[Stakes] = [()] * len(cash)
        self.banked = [0] * len(cash)  # rounds played to their end as banker

    def parse(self, notation: str) -> Move:
        return read_move(notation, self.board.squares, self.board.currency)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, cash in enumerate(self.cash) if cash]

    @property
    def circuits(self) -> int:
        """How often the bank has gone right round."""
        return min(self.banked[seat] for seat in self.still_in)

    def end(self, winners: tuple[int, ...]) -> None:
        self.banker = None
        self.stakes = [()] * len(self.cash)
        super().end(winners)
