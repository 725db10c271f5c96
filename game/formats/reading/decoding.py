"""Reading a file's bytes, and turning them into text that YAML accepts."""

import math
import re
from pathlib import Path

from charset_normalizer import from_bytes

from game.formats.reading.problems import Place, refusal

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# With U+0085, U+2028 and U+2029, at which YAML begins a new line and an editor does not.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_ODD_SPACE = "\u00a0\u202f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Only where YAML wants a space: inside a name, a no-break space is the player's own business.
_ODD_GAP = re.compile(rf"(?:^[\t ]*|[:,\[{{] ?|(?<!\S)-)[{_ODD_SPACE}][\t {_ODD_SPACE}]*|[:-]\t+", re.M)
_ODD_RUN = re.compile(rf"[\t {_ODD_SPACE}]+(#|$)?", re.M)


def read_bytes(path: Path, limit: int, place: Place) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(place, "no_file", path=str(path)) from None
    except (OSError, ValueError) as error:
        raise refusal(place, "unreadable", path=str(path), why=getattr(error, "strerror", error)) from None
    if len(data) > limit:
        raise refusal(place, "too_large", path=str(path), megabytes=limit >> 20)
    return data


def decode(data: bytes, file: str) -> str:
    """Return the text, with plain line ends and plain spaces where YAML needs them. Raises `Refused`."""
    readings = from_bytes(
        data, steps=1, chunk_size=12, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    # UTF-8 wins where it fits. By its score alone, "Zoë" can lose to Windows' "ZoÃ«".
    reading = next((one for one in readings if one.encoding == "utf_8" and 0 not in data), readings.best())
    if reading is None:
        raise refusal(Place(file), "encoding")
    text = str(reading).lstrip("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n")
    if found := _UNPRINTABLE.search(text):
        raise refusal(place_at(file, text, found.start()), "unprintable", code=f"U+{ord(found[0]):04X}")
    if not any(space in text for space in "\t" + _ODD_SPACE):  # quick, for a save full of pictures
        return text
    text = _ODD_RUN.sub(lambda run: run[0] if run[1] is None else run[1].rjust(len(run[0])), text)
    return _ODD_GAP.sub(_plain_gap, text)


def escape_odd_spaces(text: str) -> str:
    """Escape unusual spaces, which `decode` could make plain. They must all lie inside double quotes."""
    return re.sub(f"[{_ODD_SPACE}]", lambda space: f"\\u{ord(space[0]):04X}", text)


def _plain_gap(gap: re.Match[str]) -> str:
    tabs_too = "" if gap[0][0].isspace() else "\t"  # the width of an indenting tab is settled later
    return re.sub(f"[{tabs_too}{_ODD_SPACE}]", " ", gap[0])


def place_at(file: str, text: str, index: int) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
