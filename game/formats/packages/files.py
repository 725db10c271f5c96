"""Reading a file that may lie in a package."""

from contextlib import suppress
from pathlib import Path

from game.formats.packages.archive import Package, is_package, open_package
from game.formats.reading.decoding import read_bytes
from game.formats.reading.problems import Place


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
    """What a link at `place` means, if that is in a package. A link that leads out of it is refused."""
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
