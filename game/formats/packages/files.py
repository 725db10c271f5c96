"""Reading a file that may lie in a package, and finding a package's board or tour."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.formats.packages.archive import Package, is_package, open_package
from game.formats.packages.names import is_litter
from game.formats.reading.decoding import decode, read_bytes
from game.formats.reading.nodes import Node, Scalar, parse, top_entries
from game.formats.reading.problems import Place, Refused, refusal

BOARD_ENDINGS = (".yaml", ".yml", ".yaml.txt")  # the last is what Notepad makes of the first
BOARD_KEYS = frozenset({"game", "extends", "rules", "track", "squares"})  # a record has none of them

_MOST_PARSED_BYTES = 2 << 20


def on_disk(path: Path) -> Path:
    """The package that a file lies in, or else the file itself."""
    with suppress(OSError, ValueError):
        for parent in path.parents:
            if parent.exists():
                return parent if is_package(parent) else path
    return path


def _packed(path: Path) -> tuple[Package, str] | None:
    holder = on_disk(path)
    return None if holder == path else (open_package(holder), path.relative_to(holder).as_posix())


def packed_beside(place: Place, link: str) -> Path | None:
    """Return the file that a link in a package refers to; None outside one. Refuses a link that leaves it."""
    if not (packed := _packed(Path(place.file))):
        return None
    package, name = packed
    return package.path / package.find(name, link, place)


def exists(path: Path) -> bool:
    if packed := _packed(path):
        return packed[1] in packed[0].files
    with suppress(OSError, ValueError):
        return path.is_file()
    return False


def read_file(path: Path, limit: int, place: Place) -> bytes:
    packed = _packed(path)
    return packed[0].read(packed[1], limit, place) if packed else read_bytes(path, limit, place)


def board_in(path: Path) -> Path:
    """The board of a package: the uppermost that no other extends. Any other path is returned as it is."""
    if not is_package(path):
        return path
    package = open_package(path)
    if _tours(package):
        raise refusal(package.place, "tour_not_board")
    if len(names := _documents(package)) > 1:
        names = _not_extended(package, names)
    if not names:
        raise refusal(package.place, "package_without_board")
    if len(uppermost := _uppermost(names)) > 1:
        raise refusal(package.place, "package_of_several", files=uppermost[:5])
    return path / uppermost[0]


def tour_in(path: Path) -> Path:
    """The tour of a package. Any other path is returned as it is."""
    if not is_package(path):
        return path
    if not (tours := _tours(package := open_package(path))):
        raise refusal(package.place, "board_not_tour")
    if len(tours) > 1:
        raise refusal(package.place, "package_of_tours", files=tours[:5])
    return path / tours[0]


def _documents(package: Package) -> list[str]:
    names = (name for name in package.files if name.lower().endswith(BOARD_ENDINGS))
    return sorted(name for name in names if not is_litter(name))


def _uppermost(names: list[str]) -> list[str]:
    depth = min((name.count("/") for name in names), default=0)
    return [name for name in names if name.count("/") == depth]


def _within_budget(package: Package, names: list[str]) -> Iterator[tuple[str, bytes]]:
    budget = _MOST_PARSED_BYTES
    for name in sorted(names, key=lambda name: package.files[name].file_size):
        if (budget := budget - package.files[name].file_size) < 0:
            break  # too large for boards: saves, perhaps
        yield name, package.read(name, _MOST_PARSED_BYTES, package.place)


def _tours(package: Package) -> list[str]:
    """The tours among the uppermost YAML files."""
    tours = []
    for name, data in _within_budget(package, _uppermost(_documents(package))):
        with suppress(Refused):
            if "stops" in (text := decode(data, name)).lower() and _means_a_tour(text):
                tours.append(name)
    return sorted(tours)


def _means_a_tour(text: str) -> bool:
    """Whether it has a tour's `stops`, even if it is not sound YAML."""
    try:
        entries = top_entries(parse(text, ""))
    except Refused:
        return bool(re.search(r"^stops *:", text, re.M | re.I))
    return "stops" in entries


def _not_extended(package: Package, names: list[str]) -> list[str]:
    boards: dict[str, dict[str, Node]] = {}
    broken = []
    for name, data in _within_budget(package, names):
        try:
            entries = top_entries(parse(decode(data, name), name))
        except Refused:
            broken.append(name)
            continue
        if entries.keys() & BOARD_KEYS:
            boards[name] = entries
    extended = {_parent(package, name, entries.get("extends")) for name, entries in boards.items()}
    # Of boards that extend each other, any will do to report the circle.
    return sorted(name for name in (*boards, *broken) if name not in extended) or list(boards)[:1]


def _parent(package: Package, name: str, link: Node | None) -> str | None:
    if isinstance(link, Scalar):
        with suppress(Refused):  # reading the board will say so
            for ending in ("", ".yaml", ".yml"):
                if (
                    found := package.find(name, link.bare + ending, link.place)
                ) in package.files and found != name:
                    return found
    return None
