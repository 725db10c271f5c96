"""A picture as a file to keep beside a board, or to pass on with it. All of this raises `Refused`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.formats.pictures.addresses import address_of
from game.formats.pictures.kinds import BadPicture, kind_of_picture
from game.formats.pictures.reading import LARGE, Size, read_picture_file
from game.formats.reading.problems import Place, refusal

SHARED = Size(LARGE.side, 500_000)  # enough for a backdrop
_ENDINGS = {"png": ".png", "jpeg": ".jpg", "webp": ".webp"}
_THUMBNAIL = Size(360, 48 << 10)


@contextmanager
def _refusing(place: Place) -> Iterator[None]:
    try:
        yield
    except BadPicture as bad:
        raise refusal(place, bad.cause, **bad.facts) from None


def picture_in(path: Path) -> bytes:
    with _refusing(place := Place(str(path))):
        return read_picture_file(path, place)


def check_new_picture(data: bytes, place: Place) -> None:
    """Check a picture that is being added or imported, for which the limits are lower."""
    from game.formats.pictures.photos import check_new

    with _refusing(place):
        check_new(data)


def pixels_alone(data: bytes, place: Place, size: Size = SHARED) -> bytes:
    """Always decoded and written anew, so that nothing else in it can come along. An SVG is drawn."""
    from game.formats.pictures.photos import shrunk
    from game.formats.pictures.svg import svg_as_png

    with _refusing(place):
        kind = kind_of_picture(data)
        pixels = svg_as_png(data, size.side) if kind == "svg" else data
        return shrunk(pixels, *size, "JPEG" if kind in ("jpeg", "heic") else "WEBP")


def thumbnail(data: bytes, place: Place) -> str:
    """A small `data:` address."""
    return address_of(pixels_alone(data, place, _THUMBNAIL))


def ending_of(data: bytes) -> str:
    """Return the file ending of what `pixels_alone` returns."""
    return _ENDINGS[kind_of_picture(data) or ""]
