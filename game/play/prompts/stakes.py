"""A round's stakes while people lay them, in any order. They are played in the order of rule 31."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice

from game.rules import spelling
from game.rules.anchor.cloth import AnchorRules
from game.rules.anchor.events import Staked
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.anchor.state import AnchorState
from game.rules.model import Event, IllegalMove
from game.text.translator import Translator

RACK = 6  # kinds of chip


def chips_for(rules: AnchorRules, least: int) -> list[int]:
    """The least stake, and then round sums that matter beside the starting cash and are within the limit."""
    most = rules.maximum_stake
    rounds = (rules.chip * step * 10**power for power in count() for step in (1, 2, 5))
    trifle = max(least, min(rules.starting_cash // 100, most // 20 if most else rules.starting_cash))
    higher = islice((one for one in rounds if one > trifle), RACK - 1)
    return [least, *(one for one in higher if not most or one <= most)]


class StakesDraft:
    """What one player has laid and not yet confirmed."""

    def __init__(self, question: PlaceStakes, last: Stakes, chip: int) -> None:
        self.question, self.last = question, last
        self.chips = chips_for(question.board.rules, question.least)
        self.chip = chip if chip >= question.least and self.fits(chip) else question.least
        self.laid: dict[str, int] = {}
        self.refused: str | None = None  # the square that was last clicked in vain
        self.typed: str | None = None  # while it is no amount that could be laid

    @property
    def seat(self) -> int:
        return self.question.seat

    @property
    def stakes(self) -> Stakes:
        return tuple(self.laid.items())

    def fits(self, chip: int) -> bool:
        """Whether it could go on some square of an empty cloth."""
        return any(chip <= self.question.room(square) for square in self.question.board.squares)

    def allows(self, stakes: Stakes) -> bool:
        try:
            self.question.check(Stake(stakes))
        except IllegalMove:
            return False
        return True

    def is_all_in(self, stakes: Stakes) -> bool:
        """Whether the player has chosen to risk everything. The least stake does not count."""
        return self.question.worst_loss(stakes) == self.question.cash > self.question.least

    def why_not(self, words: Translator, square: str) -> str:
        """Why the chosen chip cannot go on a square; empty if it can."""
        question = self.question
        if self.chip <= question.room(square, self.stakes):
            return ""
        if (most := question.board.rules.maximum_stake) and sum(self.laid.values()) + self.chip > most:
            return words("anchor.over_limit", most=most)
        worst = question.worst_loss((*self.stakes, (square, self.chip)))
        facts = {"chip": self.chip, "square": question.board.squares[square], "worst": worst}
        return words("anchor.not_covered", **facts, cash=question.cash)

    def add(self, square: str) -> bool:
        """Returns whether the chip could be laid."""
        if self.typed is not None:
            return False
        self.refused = None if self.chip <= self.question.room(square, self.stakes) else square
        if not self.refused:
            self.laid[square] = self.laid.get(square, 0) + self.chip
        return not self.refused

    def take(self, square: str) -> None:
        self.lay(tuple({**self.laid, square: self.laid[square] - self.chip}.items()))

    def lay(self, stakes: Stakes) -> None:
        self.laid, self.refused = {name: amount for name, amount in stakes if amount > 0}, None

    def choose(self, chip: int) -> None:
        self.chip, self.refused, self.typed = chip, None, None

    def type(self, words: Translator, text: str) -> None:
        """A typed amount is laid like a chip."""
        self.typed = text or None
        with suppress(spelling.Misspelt):
            amount = spelling.amount(text, words.currency)
            if amount > 0 and amount % self.question.board.rules.chip == 0 and self.fits(amount):
                self.choose(amount)

    def trouble(self, words: Translator) -> str:
        """Why the last click or key did nothing."""
        if self.typed is not None:
            chip = self.question.board.rules.chip
            return words("anchor.typed_refused", text=self.typed, most=self.question.cash, chip=chip)
        return self.why_not(words, self.refused) if self.refused else ""

    @property
    def can_repeat(self) -> bool:
        """Whether nothing is laid, and the last stakes could be played again."""
        return not self.laid and bool(self.last) and self.allows(self.last)

    def refusal(self, words: Translator) -> str:
        """Why what is laid cannot be played; empty if it can."""
        return "" if self.allows(self.stakes) else words("anchor.too_little", least=self.question.least)


class Staking:
    """`held` are stakes that were confirmed out of turn, and wait for it."""

    def __init__(self) -> None:
        self.drafts: dict[int, StakesDraft] = {}
        self.held: dict[int, Stakes] = {}
        self.chosen: int | None = None  # whose card was clicked
        self._chips: dict[int, int] = {}  # by seat: the chip that they used last

    def begin_round(self, afresh: bool = False) -> None:
        """Held stakes outlast a round that only begins `afresh`, as somebody has come or gone."""
        self._chips |= {seat: draft.chip for seat, draft in self.drafts.items()}
        self.drafts, self.held, self.chosen = {}, self.held if afresh else {}, None

    def draft(self, due: PlaceStakes, state: AnchorState, before: Sequence[Event]) -> StakesDraft:
        """Return the draft of the person who is laying stakes: the one who is `due`, or one who was chosen
        out of turn.
        """
        seat = due.seat if self.chosen is None or state.stakes[self.chosen] else self.chosen
        if seat not in self.drafts:
            staked = (one for one in reversed(before) if isinstance(one, Staked))
            last = next((one.stakes for one in staked if one.seat == seat), ())
            question = replace(due, seat=seat, cash=state.cash[seat])
            self.drafts[seat] = StakesDraft(question, last, self._chips.get(seat, 0))
            self.drafts[seat].lay(self.held.get(seat, ()))
        return self.drafts[seat]

    def on_cloth(self, state: AnchorState, seat: int) -> Stakes:
        """What a seat has played, or else what it has laid so far."""
        laid = self.drafts[seat].stakes if seat in self.drafts else self.held.get(seat, ())
        return state.stakes[seat] or (() if state.winners else laid)
