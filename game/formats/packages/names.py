"""The names in a zip file, as the programs that make one write them."""

import posixpath
import re
import unicodedata
from contextlib import suppress
from zipfile import ZipInfo

# An old zip does not say in which code page its names are. The right one is that in which a link is found.
CODE_PAGES = ("cp850", "cp437", "cp1252", "cp852", "cp866", "cp737", "cp857", "cp932", "gbk", "cp949", "big5")

_IS_UTF8 = 0x800


def name_of(entry: ZipInfo, code_page: str = CODE_PAGES[0]) -> str:
    name = entry.orig_filename
    if not entry.flag_bits & _IS_UTF8:
        raw = name.encode("cp437")  # as zipfile has read it
        name = raw.decode(code_page, "replace")
        with suppress(UnicodeDecodeError):
            name = raw.decode("utf-8")  # a Mac writes that without saying so
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def joined(folder: str, link: str) -> str | None:
    """None if it leads out of the package."""
    link = link.replace("\\", "/")
    name = posixpath.normpath(posixpath.join(folder, link))
    return (
        None
        if any(re.match("/|[A-Za-z]:", one) for one in (link, name)) or name.split("/")[0] == ".."
        else name
    )


def is_litter(name: str) -> bool:
    """What a system adds unasked, such as `__MACOSX/._town.yaml`."""
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def folded(name: str) -> str:
    """The same for names that some file system takes for the same."""
    return unicodedata.normalize("NFC", name).casefold()
