"""A sum of money in parts, so that its figure can be set larger than its currency."""

from typing import NamedTuple

from game.text.translator import Translator

MIDDLING, GREAT = 0.16, 0.6  # sums, as shares of the starting cash


class Sum(NamedTuple):
    """Words, such as a casino's name, are a `figure` alone."""

    figure: str
    sign: str = ""
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return f"{self.sign}{self.before}{chr(0xA0) * bool(self.before)}{self.figure}{self.after}"


def sums_of(words: Translator, amount: int, signed: bool = False) -> list[Sum]:
    """Return the exact wording, and then shorter ones for where it has no room."""
    figure, sign = words.number(abs(amount)), "−" if amount < 0 else "+" * signed
    before, _, after = words.money(abs(amount)).partition(figure)
    brief = words.brief(abs(amount))
    return [
        Sum(figure, sign, before.strip(), after),
        Sum(brief, sign, before.strip(), after),
        Sum(brief, sign),
    ]
