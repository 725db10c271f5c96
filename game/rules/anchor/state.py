"""An Anker en Zon position."""

from game.rules.anchor.cloth import Cloth
from game.rules.anchor.moves import Stakes, read_move
from game.rules.model import Move, State


class StateWithStakes(State):
    """A position in which a round of Anker en Zon can be played, as Casino Royal's can too (rule 53).

    Stakes stay part of a player's cash until they are settled.
    """

    __slots__ = ()
    banker: int | None
    stakes: list[Stakes]


class AnchorState(StateWithStakes):
    __slots__ = ("banked", "banker", "board", "newcomers", "rebought", "stakes")

    def __init__(self, board: Cloth, cash: list[int], late: frozenset[int] = frozenset()) -> None:
        super().__init__(cash, late, board.rules.rounds)
        self.board = board
        self.banker: int | None = None
        self.stakes: list[Stakes] = [()] * len(cash)
        self.banked = [0] * len(cash)  # rounds played to their end as banker
        self.newcomers = late  # who have never been in
        self.rebought = [0] * len(cash)  # how often each has joined after having been in

    def parse(self, notation: str) -> Move:
        return read_move(notation, self.board.squares, self.board.currency)

    @property
    def still_in(self) -> list[int]:
        return [seat for seat, cash in enumerate(self.cash) if cash]

    def admit(self, seat: int, cash: int) -> None:
        """Rule 43."""
        self.banked[seat] = self.circuits
        self.rebought[seat] += seat not in self.newcomers
        self.newcomers -= {seat}
        super().admit(seat, cash)

    def merit(self, seat: int) -> tuple[int, ...]:
        return (self.cash[seat] - self.rebought[seat] * self.board.rules.starting_cash,)

    @property
    def circuits(self) -> int:
        """How often the bank has gone right round."""
        return min(self.banked[seat] for seat in self.still_in)

    @property
    def table_rounds(self) -> int:
        """Where the bank goes round, a round of the table is a circuit of the bank."""
        return self.circuits if self.board.rules.banker == "rotating" else self.rounds

    def rounds_after(self, table_rounds: int) -> int:
        if self.board.rules.banker != "rotating":
            return table_rounds
        return self.rounds + sum(max(0, table_rounds - self.banked[seat]) for seat in self.still_in)

    def end(self, winners: tuple[int, ...]) -> None:
        self.banker = None
        self.stakes = [()] * len(self.cash)
        super().end(winners)
