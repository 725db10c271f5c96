"""A Casino Royal position, and the few ways in which things change hands."""

from game.rules.model import Move, State
from game.rules.royal.events import CasinoPassed, JokerReturned, LapBroken, Paid, SetMade, Why
from game.rules.royal.notation import read_move
from game.rules.royal.pieces import Casino, House, Joker, Party
from game.rules.royal.spec import BoardSpec


class RoyalState(State):
    __slots__ = (
        "applied",
        "board",
        "cashbox",
        "casinos",
        "fields",
        "jokers",
        "lap",
        "returned",
        "skips",
        "turn",
        "undrawn",
    )

    def __init__(self, board: BoardSpec, players: int) -> None:
        super().__init__([board.rules.starting_cash] * players)
        self.board = board
        self.fields = [0] * players
        self.casinos: list[frozenset[Casino]] = [frozenset()] * players
        self.jokers: list[tuple[Joker, ...]] = [()] * players  # oldest first
        self.skips = [0] * players
        self.cashbox = board.rules.cashbox_start
        self.undrawn = tuple(joker for joker in Joker for _ in range(board.jokers.get(joker, 0)))
        self.returned: tuple[Joker, ...] = ()  # under the pile, in the order they went there
        self.lap: int | None = None
        self.turn: int | None = None
        self.applied: tuple[int, ...] = ()  # the fields that have applied in this turn (rule 28)

    def read(self, notation: str) -> Move:
        return read_move(notation, self.board, getattr(self.question, "game", None))

    def owner(self, casino: Casino) -> int | None:
        for seat, held in enumerate(self.casinos):
            if casino in held:
                return seat
        return None

    def pay(self, payer: Party, payee: Party, amount: int, why: Why) -> None:
        """Move money that the payer has."""
        if not amount:
            return
        if isinstance(payer, int):
            self.cash[payer] -= amount
        elif payer is House.CASHBOX:
            self.cashbox -= amount
        if isinstance(payee, int):
            self.cash[payee] += amount
        elif payee is House.CASHBOX:
            self.cashbox += amount
        self.events.append(Paid(payer, payee, amount, why))
        if (excess := self.cashbox - self.board.rules.cashbox_limit) > 0:  # rule 10
            self.pay(House.CASHBOX, House.BANK, excess, Why.OVERFLOW)

    def hand_over(self, casino: Casino, taker: int | None, why: Why) -> None:
        """Every change of owner comes through here, so rule 27 is checked in one place."""
        giver = self.owner(casino)
        self.events.append(CasinoPassed(casino, giver, taker, why))
        if giver is not None:
            self.casinos[giver] -= {casino}
            if giver == self.lap and not self.board.holds_set(self.casinos[giver]):
                self.lap = None
                self.events.append(LapBroken(giver))
        if taker is not None:
            before = self.casinos[taker]
            self.casinos[taker] = before | {casino}
            if self.board.holds_set(self.casinos[taker]) and not self.board.holds_set(before):
                self.events.append(SetMade(taker, self.lap))

    def return_joker(self, seat: int, joker: Joker, why: Why) -> None:
        """Rule 20."""
        self.jokers[seat] = without(self.jokers[seat], joker)
        self.returned += (joker,)
        self.events.append(JokerReturned(seat, joker, why))


def without(jokers: tuple[Joker, ...], joker: Joker) -> tuple[Joker, ...]:
    """Of two alike, the older goes."""
    index = jokers.index(joker)
    return jokers[:index] + jokers[index + 1 :]
