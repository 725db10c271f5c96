"""JPEG, PNG and WebP, through Pillow. It is slow to import, and so is this module."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from game.formats.pictures.faults import BadPicture

MOST_MEGAPIXELS = 100
MOST_HELD_SIDE = 2048

_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_QUALITIES = (82, 65, 45)
_ABOUT_PIXELS = {
    "transparency",
    "gamma",
    "srgb",
    "dpi",
    "interlace",
    "background",
    "loop",
    "duration",
    "timestamp",
}
_STRIP = 64  # rows of the reduced picture


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        raise BadPicture("picture_heic")
    with warnings.catch_warnings(action="ignore"):  # of odd metadata, and of sizes that we allow
        try:
            with Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP")) as photo:
                if photo.width * photo.height > MOST_MEGAPIXELS * 10**6:
                    raise Image.DecompressionBombError
                yield photo
        except Image.DecompressionBombError:
            raise BadPicture("picture_too_many_pixels", limit=MOST_MEGAPIXELS) from None
        except BadPicture:
            raise
        except Exception:  # Pillow's decoders raise many kinds
            raise BadPicture("not_a_picture") from None


def check_held(data: bytes) -> None:
    """For a picture that a save holds, which is drawn as it is. Its pixels are not decoded."""
    with _opened(data) as photo:
        if max(photo.size) > MOST_HELD_SIDE:
            raise BadPicture("picture_too_large", limit=MOST_HELD_SIDE)
        photo.verify()


def shrunk(data: bytes, side: int, most_bytes: int) -> bytes:
    """Upright and without metadata, as a WebP. A PNG that fits stays a PNG, which loses nothing."""
    with _opened(data) as photo:
        small = _upright(photo, side)
        if photo.format == "PNG" and len(exact := _encoded(small, "PNG")) <= most_bytes:
            return exact
    return _squeezed(small, "WEBP", most_bytes)


def shareable(data: bytes, side: int, most_bytes: int) -> bytes:
    """Like `shrunk`, but a JPEG stays one, and a picture that is small and bare already is not changed."""
    with _opened(data) as photo:
        if len(data) <= most_bytes and max(photo.size) <= side and _is_bare(photo, data):
            return data
        if isinstance(photo, JpegImageFile):
            return _squeezed(_upright(photo, side), "JPEG", most_bytes)
    return shrunk(data, side, most_bytes)


def _is_bare(photo: Image.Image, data: bytes) -> bool:
    """Whether it holds pixels only. A phone may put a place, a name or a film before or after them."""
    photo.load()
    if isinstance(photo, JpegImageFile):
        return all(name == "APP0" for name, _ in photo.applist) and data.find(b"\xff\xd9") == len(data) - 2
    if isinstance(photo, PngImageFile) and (photo.private_chunks or data[-8:-4] != b"IEND"):
        return False
    return photo.info.keys() <= _ABOUT_PIXELS


def _upright(photo: Image.Image, side: int) -> Image.Image:
    width, height = (max(1, length * side // max(photo.size)) for length in photo.size)
    photo.draft(None, (width, height))  # a JPEG can be decoded at a fraction of its size
    small = _reduced(photo, max(1, max(photo.size) // (2 * side)))
    small.thumbnail((side, side), Image.Resampling.LANCZOS)
    small.info.clear()
    small.getexif()[ExifTags.Base.Orientation] = photo.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(small)


def _squeezed(small: Image.Image, kind: str, most_bytes: int) -> bytes:
    while True:
        for quality in _QUALITIES:
            if len(lossy := _encoded(small, kind, quality=quality, method=2)) <= most_bytes:
                return lossy
        small.thumbnail((max(small.size) * 3 // 4,) * 2, Image.Resampling.LANCZOS)


def _reduced(photo: Image.Image, factor: int) -> Image.Image:
    """Strip by strip, as a second copy of a large picture would take 400 MB."""
    mode = "RGBA" if photo.has_transparency_data else "1" if photo.mode == "1" and factor == 1 else "RGB"
    small = Image.new(mode, (-(-photo.width // factor), -(-photo.height // factor)))
    for top in range(0, photo.height, _STRIP * factor):
        strip = photo.crop((0, top, photo.width, min(photo.height, top + _STRIP * factor)))
        if strip.mode == "I;16":  # converting would clip it to white
            strip = strip.point(lambda grey: grey / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _encoded(picture: Image.Image, kind: str, **options: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
