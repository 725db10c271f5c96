"""Places' names: guessed from the names of files, and told apart."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from game.people.names import tidied
from game.rules.spelling import keyword

LONGEST_PLACE = 28

# What cameras, phones and messengers call their files.
_MACHINE_MADE = re.compile(
    r"(img|dsc[nf]?|dcim|pxl|mvimg|dji|gopr|pict?|p|pano|whatsapp|signal|fb img|scan"
    r"|screen ?shot|bildschirmfoto|schermafbeelding"
    r"|images?|pictures?|photos?|foto'?s?|bild(er)?|afbeelding(en)?"
    r"|untitled|unnamed|downloads?|desktop)(?: ?(image|bild|afbeelding))? ?(e?[0-9].*)?",
    re.I,
)
_COUNTER = re.compile(r"\b(img|dsc[nf]?) ?[0-9]{1,5}\b", re.I)  # somebody may have added a name to it
_SERIAL = re.compile(r"[0-9a-f]{8}[0-9a-f -]*", re.I)
_NOISE = re.compile(
    r"(19|20)[0-9]{2}[-. ]?[01][0-9][-. ]?[0-3][0-9]([ T-][0-9.]{6,9})?"  # a date, perhaps with a time
    r"|\([0-9]+\)| - (copy|kopie)\b"
    r"|^[0-9]{1,3}[ .-]+",  # put in front to order the files
    re.I,
)


def suggested_name(stem: str) -> str:
    """Return "Our house" for "03_our_house (2)", and nothing for "IMG_2041"."""
    spaced = tidied(_COUNTER.sub(" ", unicodedata.normalize("NFC", stem).replace("_", " ")))
    if _SERIAL.fullmatch(spaced) or _MACHINE_MADE.fullmatch(spaced.replace("-", " ")):
        return ""
    name = tidied(_NOISE.sub(" ", spaced)).strip(" .,-")
    if _MACHINE_MADE.fullmatch(name) or not any(map(str.isalpha, name)):
        return ""
    if name.islower() and " " not in name:  # the-old-mill, but not Baden-Baden
        name = name.replace("-", " ")
    name = name[0].upper() + name[1:]
    if len(name) > LONGEST_PLACE:
        name = name[: LONGEST_PLACE + 1].rsplit(" ", 1)[0]
    return name[:LONGEST_PLACE]


def distinct(names: Iterable[str]) -> list[str]:
    """Number each name that a board would take for an earlier one, as it takes "Old-Mill" for "old mill"."""
    taken: dict[str, str] = {}
    for name in names:
        numbered = (f"{name} {number}" for number in count(2))
        free = next(one for one in chain([name], numbered) if keyword(one) not in taken)
        taken[keyword(free)] = free
    return list(taken.values())
