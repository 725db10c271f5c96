"""A picture as a file to keep beside a board, and to pass on with it."""

from pathlib import Path

from game.formats.packages import read_file
from game.formats.pictures.faults import BadPicture
from game.formats.pictures.reading import LARGE, MOST_HELD_BYTES, MOST_PHOTO_BYTES, SMALL, Size
from game.formats.reading.problems import Place, refusal

SHARED = Size(LARGE.side, 500_000)  # enough for a backdrop

_ENDINGS = {b"\x89PN": (".png",), b"\xff\xd8\xff": (".jpg", ".jpeg"), b"RIF": (".webp",)}


def shared_picture(path: Path) -> tuple[str, bytes]:
    """The ending that fits it, and the picture: upright, shrunk and without metadata. Raises `Refused`."""
    from game.formats.pictures.photos import shareable
    from game.formats.pictures.svg import is_svg, svg_as_png

    place = Place(str(path))
    data = read_file(path, MOST_PHOTO_BYTES, place)
    try:
        if not is_svg(data):
            data = shareable(data, *SHARED)
        elif len(data) > MOST_HELD_BYTES:
            raise BadPicture("too_large", path=str(path), megabytes=MOST_HELD_BYTES >> 20)
        else:
            svg_as_png(data, SMALL.side)
    except BadPicture as bad:
        raise refusal(place, bad.cause, **bad.facts) from None
    endings = _ENDINGS.get(data[:3], (".svg",))
    return path.suffix if path.suffix.lower() in endings else endings[0], data
