"""The zip file itself. It comes from a stranger, so its limits are checked before anything in it is read."""

import io
import posixpath
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.formats.packages.names import (
    folded,
    has_old_code_page,
    in_any_code_page,
    is_litter,
    joined,
    name_of,
)
from game.formats.reading.problems import Place, refusal

ENDINGS = (".casino", ".zip")
MOST_FILES = 1000
MOST_UNPACKED_BYTES = 200 << 20

_MOST_LIST_BYTES = 1 << 20
_IS_ENCRYPTED = 0x1
_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_YAML_LINE = re.compile(rb"^(\xef\xbb\xbf)?(#|[a-z]+:)", re.M)


def is_package(path: Path) -> bool:
    """Whether it is a zip file, or has a package's ending and is not YAML, as a damaged package has."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            head = file.read(200)
    except (OSError, ValueError):
        return False
    return head.startswith(_SIGNATURES) or (path.suffix.lower() in ENDINGS and not _YAML_LINE.search(head))


def check_limits(place: Place, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES:
        raise refusal(place, "package_too_many_files", limit=MOST_FILES)
    if sum(sizes) > MOST_UNPACKED_BYTES:
        raise refusal(place, "package_too_large", megabytes=MOST_UNPACKED_BYTES >> 20)


class _ZipSource(io.BufferedReader):
    """A zip file that refuses a huge list of entries, on which zipfile would spend seconds."""

    place: Place
    is_listed = False

    def read(self, size: int | None = -1, /) -> bytes:
        if not self.is_listed and size and size > _MOST_LIST_BYTES:
            raise refusal(self.place, "package_too_many_files", limit=MOST_FILES)
        return super().read(size)


class Package:
    """The files in a zip, which is not held open. All methods raise `Refused`.

    A zip file that holds only a package, as mail programs make it, stands for that package.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.place = path, Place(str(path))
        self._inner: bytes | None = None
        self._list()
        names = [name for name in self.files if not is_litter(name)]
        if len(names) == 1 and names[0].lower().endswith(ENDINGS):
            self._inner = self.read(names[0], MOST_UNPACKED_BYTES, self.place)
            self._list()

    def _list(self) -> None:
        with self._opened() as archive:
            entries = archive.infolist()
        check_limits(self.place, [entry.file_size for entry in entries])
        named = {self._checked_name(entry): entry for entry in entries}
        self.files = {name: entry for name, entry in named.items() if not name_of(entry).endswith("/")}
        self._by_folded_name = {folded(name): name for name in self.files}
        self._in_old_code_page = [name for name, entry in self.files.items() if has_old_code_page(entry)]

    @contextmanager
    def _opened(self) -> Iterator[ZipFile]:
        try:
            raw: Any = io.FileIO(self.path) if self._inner is None else io.BytesIO(self._inner)
            with _ZipSource(raw) as source:
                source.place = self.place
                with ZipFile(source) as archive:
                    source.is_listed = True
                    yield archive
        except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
            raise refusal(self.place, "package_damaged") from None
        except OSError as error:
            raise refusal(self.place, "unreadable", path=str(self.path), why=error.strerror) from None

    def _checked_name(self, entry: ZipInfo) -> str:
        name = joined("", name_of(entry))
        if name is None or stat.S_ISLNK(entry.external_attr >> 16):
            raise refusal(self.place, "outside_package", text=name_of(entry))
        if entry.flag_bits & _IS_ENCRYPTED:
            raise refusal(self.place, "package_encrypted")
        if entry.compress_type not in (
            ZIP_STORED,
            ZIP_DEFLATED,
        ):  # zipfile unpacks the others without a limit
            raise refusal(self.place, "package_method")
        return name

    def find(self, beside: str, link: str, place: Place) -> str:
        """Return the name of the file that `link` in the file `beside` refers to. It may not exist.

        Capitals are ignored. A name in an old code page is matched by its ASCII letters, if only one fits.
        """
        name = joined(posixpath.dirname(beside), link)
        if name is None:
            raise refusal(place, "outside_package", text=link)
        if name in self.files:
            return name
        if folded(name) in self._by_folded_name:
            return self._by_folded_name[folded(name)]
        fitting = list(filter(in_any_code_page(name).fullmatch, self._in_old_code_page))
        return fitting[0] if len(fitting) == 1 else name

    def read(self, name: str, limit: int, place: Place) -> bytes:
        if name not in self.files:
            raise refusal(place, "no_file", path=str(self.path / name))
        entry = self.files[name]
        if entry.file_size > limit:
            raise refusal(place, "too_large", path=str(self.path / name), megabytes=limit >> 20)
        with self._opened() as archive, archive.open(entry) as file:
            return file.read(entry.file_size + 1)  # never more than the list says, even if that is a lie


def open_package(path: Path) -> Package:
    try:
        status = path.stat()
    except OSError as error:
        raise refusal(Place(str(path)), "unreadable", path=str(path), why=error.strerror) from None
    return _listed(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=8)
def _listed(path: Path, version: tuple[int, ...]) -> Package:
    return Package(path)
