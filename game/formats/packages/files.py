"""Reading a file that may lie in a package, and finding a package's board."""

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
    names = sorted(
        name for name in package.files if name.lower().endswith(BOARD_ENDINGS) and not is_litter(name)
    )
    if len(names) > 1:
        names = _not_extended(package, names)
    if not names:
        raise refusal(package.place, "package_without_board")
    depth = min(name.count("/") for name in names)
    uppermost = [name for name in names if name.count("/") == depth]
    if len(uppermost) > 1:
        raise refusal(package.place, "package_of_several", files=uppermost[:5])
    return path / uppermost[0]


def _not_extended(package: Package, names: list[str]) -> list[str]:
    boards: dict[str, dict[str, Node]] = {}
    broken, budget = [], _MOST_PARSED_BYTES
    for name in sorted(names, key=lambda name: package.files[name].file_size):
        if (budget := budget - package.files[name].file_size) < 0:
            break  # too large for boards: saves, perhaps
        data = package.read(name, _MOST_PARSED_BYTES, package.place)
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
