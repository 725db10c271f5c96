"""Words and amounts as people spell them, for moves and for board files alike."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from game.rules.model import IllegalMove

MOST_DIGITS = 15
_MOST_WON = 4000  # digits; Python writes no longer number

_THOUSANDS = ("k", "tsd", "thousand", "tausend", "duizend")
_MILLIONS = ("m", "mio", "mln", "million", "millions", "millionen", "miljoen")
_SCALES = dict.fromkeys(_THOUSANDS, 10**3) | dict.fromkeys(_MILLIONS, 10**6)
_CURRENCIES = r"[$€£¥ƒ]|dm\.?|dem|franken|francs?|eur|euros?|chf|s?fr\.?|h?fl\.?|f\.?|nlg|gulden|mark|usd|gbp"
_NUMBER = re.compile(r"([0-9]+(?:[.,'’‘`´_ ][0-9]+)*)(?:[.,][-–—=]{1,2})? ?(?:([a-z]+)\.?)?")
_DECIMALS = re.compile(r"(.*)([.,])([0-9]+)")
_GROUPED = re.compile(r"[0-9]+|[1-9][0-9]{0,2}([^0-9])[0-9]{3}(?:\1[0-9]{3})*")


class Misspelt(ValueError):
    """`args[0]` says why a text is no amount."""


@lru_cache(maxsize=1024)  # a board spells the same few words hundreds of times
def keyword(text: str) -> str:
    """`Starting cash`, `STARTING-CASH` and `starting_cash` are one word."""
    word = unicodedata.normalize("NFC", text.strip().casefold())  # macOS keeps accents apart
    return re.sub(r"[\s_\-–‑]+", "_", word)


def whole(text: str) -> int | None:
    """Read a count: `3`, `−2`, `3.0` or `1'000`. Not `1.000`, which may be one or a thousand."""
    found = re.fullmatch(r"([-−–+]?) ?([0-9][0-9'’ _]{0,39})(?:[.,]00?)?", " ".join(text.split()))
    if not found or not _GROUPED.fullmatch(found[2]):
        return None
    return int(re.sub("[^0-9]", "", found[2])) * (1 if found[1] in "+" else -1)


def amount(text: str, currency: str = "") -> int:
    """Read `1,500,000`, `DM 1.500.000,-`, `1'500'000`, `150k` or `1,5 Mio`."""
    own, bare = currency.casefold(), " ".join(text.casefold().split())
    if own in _SCALES and re.fullmatch(f"[0-9][^a-z]*{own}", bare):  # is 150M marks or millions?
        raise Misspelt("ambiguous_amount")
    # A currency that is a number would take digits off the amount.
    signs = f"{re.escape(own)}|{_CURRENCIES}" if re.search("[^0-9.,' ]", own) else _CURRENCIES
    bare = re.sub(rf"^(?:{signs}) ?(?=[0-9])|(?<![a-z]) ?(?:{signs})$| (?:{signs})$", "", bare[:60])
    found = _NUMBER.fullmatch(bare)
    if not found or (found[2] and found[2] not in _SCALES):
        raise Misspelt("not_an_amount")
    scale = _SCALES.get(found[2], 1)
    value = _figure(found[1], scaled=scale > 1) * scale
    if value.denominator != 1:
        raise Misspelt("not_whole")
    if value >= 10**MOST_DIGITS or len(text) > 60:
        raise Misspelt("too_many_digits")
    return int(value)


def staked(text: str, currency: str) -> int:
    """An amount inside a move. Winnings can outgrow any board's limit, and a save must still be read."""
    if re.fullmatch(f"[0-9]{{1,{_MOST_WON}}}", text):
        return int(text)
    try:
        return amount(text, currency)
    except Misspelt as fault:
        raise IllegalMove(fault.args[0], text=text) from None


def _figure(digits: str, scaled: bool) -> Fraction:
    if _GROUPED.fullmatch(digits):
        # 1.500 is fifteen hundred, as no amount has three decimals; 1.500k could be either.
        if scaled and re.fullmatch(r"[0-9]+[.,][0-9]{3}", digits):
            raise Misspelt("ambiguous_amount")
        return Fraction(re.sub(r"[^0-9]", "", digits))
    parts = _DECIMALS.fullmatch(digits)
    if not parts or parts[2] in parts[1] or not _GROUPED.fullmatch(parts[1]):
        raise Misspelt("ambiguous_amount")
    if len(parts[3]) > 2 and not scaled:
        raise Misspelt("ambiguous_amount")
    return Fraction(f"{re.sub(r'[^0-9]', '', parts[1])}.{parts[3]}")
