"""A round's stakes while people lay them, in any order. They are played in the order of rule 31."""

from dataclasses import replace
from itertools import count, islice

from game.rules.anchor.cloth import AnchorRules
from game.rules.anchor.moves import Stake, Stakes
from game.rules.anchor.round import PlaceStakes
from game.rules.model import IllegalMove
from game.text.translator import Translator

RACK = 6  # kinds of chip


def chips_for(rules: AnchorRules, least: int) -> list[int]:
    """The least stake, and then round sums that matter beside the starting cash and are within the limit."""
    most = rules.maximum_stake
    rounds = (rules.chip * step * 10**power for power in count() for step in (1, 2, 5))
    trifle = max(least, min(rules.starting_cash // 100, most // 20 if most else rules.starting_cash))
    higher = islice((one for one in rounds if one > trifle), RACK - 1)
    return [least, *(one for one in higher if not most or one <= most)]


class Draft:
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
        """By choice: the least stake may be all that the player has."""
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


class Staking:
    """`held` are stakes that were confirmed out of turn, and wait for it."""

    def __init__(self) -> None:
        self.drafts: dict[int, Draft] = {}
        self.held: dict[int, Stakes] = {}
        self.chosen: int | None = None  # whose card was clicked
        self._chips: dict[int, int] = {}  # by seat: the chip that they used last

    def begin_round(self, afresh: bool = False) -> None:
        """Held stakes outlast a round that only begins `afresh`, as somebody has come or gone."""
        self._chips |= {seat: draft.chip for seat, draft in self.drafts.items()}
        self.drafts, self.held, self.chosen = {}, self.held if afresh else {}, None

    def draft(self, question: PlaceStakes, seat: int, cash: int, last: Stakes) -> Draft:
        """`question` is the one that is due, for whichever seat."""
        if seat not in self.drafts:
            self.drafts[seat] = Draft(replace(question, seat=seat, cash=cash), last, self._chips.get(seat, 0))
            self.drafts[seat].lay(self.held.get(seat, ()))
        return self.drafts[seat]
