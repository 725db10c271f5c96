"""Whom a bet favours, in words."""

from fractions import Fraction

from game.text.translator import Translator


def edge_in_words(words: Translator, gain: Fraction, house: str) -> str:
    """`gain` is the bettor's, in stakes. `house` is the other side: the owner or the banker."""
    side = "bettor" if gain > 0 else house if gain else "fair"
    return words(f"survey.edge.{side}", edge=words.percent(abs(gain), 2))
