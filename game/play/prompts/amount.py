"""An amount being chosen from a legal range."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from game.rules import spelling
from game.text.translator import Translator


def _strides() -> Iterator[int]:
    return (size * 10**power for power in count() for size in (1, 2, 5))


class AmountDraft:
    def __init__(self, legal: range, amount: int) -> None:
        self.legal = legal
        self.amount = legal.start
        self.typed: str | None = None  # while it is not a legal amount
        self.set(amount)

    def set(self, amount: int) -> None:
        """Set the amount to the nearest legal amount that is not above it, or else to the least."""
        self.amount = min(max(amount - amount % self.legal.step, self.legal.start), self.legal[-1])
        self.typed = None

    def add(self, chips: int) -> None:
        self.set(self.amount + chips * self.legal.step)

    def stride(self, way: int) -> None:
        """Go to the next rounder amount, so that a few dozen strides cross any range."""
        chips = self.amount // self.legal.step - (way < 0)
        length = next(size for size in _strides() if chips < 10 * size)
        self.set((chips // length + (way > 0)) * length * self.legal.step)

    @property
    def steps(self) -> int:
        return (self.legal[-1] - self.legal.start) // self.legal.step

    @property
    def share(self) -> float:
        """How far it lies from the least to the most."""
        return (self.amount - self.legal.start) // self.legal.step / max(1, self.steps)

    def slide(self, share: float) -> None:
        self.set(self.legal[round(share * self.steps)])

    def type(self, words: Translator, text: str) -> None:
        self.typed = text
        with suppress(spelling.Misspelt):
            if (amount := spelling.amount(text, words.currency)) in self.legal:
                self.set(amount)

    def refusal(self, words: Translator) -> str:
        """Why what was typed cannot be given; empty if all is well."""
        if self.typed is None:
            return ""
        return words("amount.illegal", least=self.legal.start, most=self.legal[-1], chip=self.legal.step)

    def why_no_less(self, words: Translator) -> str:
        return words("amount.least", amount=self.amount) if self.amount == self.legal.start else ""

    def why_no_more(self, words: Translator) -> str:
        return words("amount.most", amount=self.amount) if self.amount == self.legal[-1] else ""
