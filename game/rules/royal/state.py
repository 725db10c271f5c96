"""A Casino Royal position, with the rules for paying money and for handing over a casino."""

from collections.abc import Mapping

from game.rules.anchor.state import StateWithStakes
from game.rules.model import Move
from game.rules.royal.events import CasinoPassed, LapBroken, Paid, SetMade, Why
from game.rules.royal.notation import read_move
from game.rules.royal.pieces import Casino, House, Joker, Party
from game.rules.royal.spec import BoardSpec


class RoyalState(StateWithStakes):
    __slots__ = (
        "applied",
        "banker",
        "board",
        "cashbox",
        "casinos",
        "decks",
        "doubles",
        "fields",
        "first",
        "jokers",
        "lap",
        "never_in",
        "returned",
        "skips",
        "stakes",
        "turn",
        "undrawn",
    )

    def __init__(self, board: BoardSpec, players: int, late: frozenset[int] = frozenset()) -> None:
        super().__init__([board.rules.starting_cash] * players, late, board.rules.rounds)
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
        self.first: int | None = None  # the seat that had the first turn, at which each round ends
        self.applied: tuple[int, ...] = ()  # the fields that have applied in this turn (rule 28)
        self.doubles = 0  # how often `when.doubles` has been done in this turn
        self.decks: Mapping[str, tuple[int, ...]] = {}  # the cards left, by their places in the deck's list
        self.never_in = late
        self.banker = None
        self.stakes = [()] * players

    def parse(self, notation: str) -> Move:
        return read_move(notation, self.board, getattr(self.question, "game", None))

    def merit(self, seat: int) -> tuple[int, ...]:
        return self.board.holds_set(self.casinos[seat]), len(self.casinos[seat]), self.cash[seat]

    @property
    def is_round_begun(self) -> bool:
        is_between = self.turn is None or bool(self.question and self.question.is_between_turns)
        return self.turn != self.first or not is_between

    @property
    def is_playing_out(self) -> bool:
        """A lap is run to its end."""
        return self.lap is not None

    def vacate(self, seat: int) -> None:
        """Rule 42."""
        super().vacate(seat)
        self.returned += self.jokers[seat]
        self.casinos[seat], self.jokers[seat], self.fields[seat], self.skips[seat] = frozenset(), (), 0, 0
        self.lap = None if self.lap == seat else self.lap

    def admit(self, seat: int, cash: int) -> None:
        super().admit(seat, cash)
        self.never_in -= {seat}

    def challenge_stake(self, seat: int) -> int:
        """Return the cash that a seat would stake in a challenge in place of a casino, or 0 (rule 57)."""
        amount = self.board.rules.cash_challenge or 0
        return amount if not self.casinos[seat] and self.cash[seat] >= amount else 0

    def may_challenge(self, seat: int) -> bool:
        return bool(self.casinos[seat] or self.challenge_stake(seat))

    def owner(self, casino: Casino) -> int | None:
        for seat, held in enumerate(self.casinos):
            if casino in held:
                return seat
        return None

    def pay(self, payer: Party, payee: Party, amount: int, why: Why) -> None:
        """Move money that the payer has."""
        if not amount:
            return
        self.emit(Paid(payer, payee, amount, why))
        if (excess := self.cashbox - self.board.rules.cashbox_limit) > 0:  # rule 10
            self.pay(House.CASHBOX, House.BANK, excess, Why.OVERFLOW)

    def hand_over(self, casino: Casino, taker: int | None, why: Why) -> None:
        """Every change of owner but a trade comes through here, so rule 27 is checked in one place."""
        giver = self.owner(casino)
        had_set = taker is not None and self.board.holds_set(self.casinos[taker])
        self.emit(CasinoPassed(casino, giver, taker, why))
        if giver is not None and giver == self.lap and not self.board.holds_set(self.casinos[giver]):
            self.emit(LapBroken(giver))
        if taker is not None and not had_set and self.board.holds_set(self.casinos[taker]):
            self.emit(SetMade(taker, self.lap))
