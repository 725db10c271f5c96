"""The names in a zip file, as the programs that make one write them."""

import posixpath
import re
import unicodedata
from contextlib import suppress
from zipfile import ZipInfo

_IS_UTF8 = 0x800


def name_of(entry: ZipInfo) -> str:
    """Return an entry's name. One in an old code page is read as Western European, which may be wrong."""
    name = _unicode_name(entry) or entry.orig_filename.encode("cp437").decode("cp850")
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _unicode_name(entry: ZipInfo) -> str | None:
    if entry.flag_bits & _IS_UTF8:
        return entry.orig_filename
    with suppress(UnicodeDecodeError):  # a Mac writes UTF-8 without saying so, and zipfile reads cp437
        return entry.orig_filename.encode("cp437").decode("utf-8")
    return None


def has_old_code_page(entry: ZipInfo) -> bool:
    return _unicode_name(entry) is None


def in_any_code_page(name: str) -> re.Pattern[str]:
    """Return a pattern that matches `name` however a code page has garbled its non-ASCII letters."""
    return re.compile("".join(map(_garbled, unicodedata.normalize("NFC", name))), re.IGNORECASE | re.ASCII)


def _garbled(letter: str) -> str:
    if letter.isascii():
        return re.escape(letter)
    takes_two_bytes = unicodedata.east_asian_width(letter) in ("W", "F")
    return r"[^\x00-\x7f]." if takes_two_bytes else r"[^\x00-\x7f]"


def joined(folder: str, link: str) -> str | None:
    """Return the name that `link` has when seen from `folder`, or None if it leads out of the package."""
    link = link.replace("\\", "/")
    name = posixpath.normpath(posixpath.join(folder, link))
    return (
        None
        if any(re.match("/|[A-Za-z]:", one) for one in (link, name)) or name.split("/")[0] == ".."
        else name
    )


def is_litter(name: str) -> bool:
    """Whether it is a hidden file that a system added, such as `__MACOSX/._town.yaml`."""
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def folded(name: str) -> str:
    """Return a key for comparing names, ignoring capitals and how accents are composed."""
    return unicodedata.normalize("NFC", name).casefold()
