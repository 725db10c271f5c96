"""Converting a photo's colours to sRGB, which is what the window shows."""

import io
from contextlib import suppress
from functools import cache
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageFilter

_Matrix = tuple[tuple[float, float, float], ...]

# From linear light in each space to linear sRGB, for files that name their space and hold no profile.
_DISPLAY_P3: _Matrix = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983))
_BT_2020: _Matrix = ((1.6605, -0.5876, -0.0728), (-0.1246, 1.1329, -0.0083), (-0.0182, -0.1006, 1.1187))
_ADOBE_RGB: _Matrix = ((1.3983, -0.3983, 0), (0, 1, 0), (0, -0.0429, 1.0429))
_HEIC_PRIMARIES = {9: _BT_2020, 12: _DISPLAY_P3}  # by their numbers in ITU-T H.273
_ADOBE_INDEX, _ADOBE_GAMMA = "R03", 2.2  # how a camera's Exif says Adobe RGB
_INK_MODES = {"RGB ": "RGB", "GRAY": "L", "CMYK": "CMYK"}


def in_srgb(small: Image.Image, photo: Image.Image) -> Image.Image:
    """`small` has the pixels of `photo`, in the mode RGB, RGBA or CMYK. It comes back as RGB or RGBA."""
    converted = _by_profile(small, photo.info.get("icc_profile")) or small.convert("RGB")
    if not photo.info.get("icc_profile") and (matrix := _named_space(photo)):
        converted = converted.filter(_table(matrix))
    if small.mode == "RGBA":
        converted.putalpha(small.getchannel("A"))
    return converted


def _by_profile(small: Image.Image, profile: bytes | None) -> Image.Image | None:
    """Convert to sRGB by the picture's profile.

    None without a usable profile. Viewers ignore a damaged one too.
    """
    with suppress(OSError, KeyError, ImageCms.PyCMSError):
        if profile:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            pixels = small.convert(_INK_MODES[source.profile.xcolor_space])
            return ImageCms.profileToProfile(pixels, source, ImageCms.createProfile("sRGB"), outputMode="RGB")
    return None


def _named_space(photo: Image.Image) -> _Matrix | None:
    named: dict[str, Any] = photo.info.get("nclx_profile") or {}
    with suppress(KeyError):  # Pillow's answer to an Exif without that part
        if photo.getexif().get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == _ADOBE_INDEX:
            return _ADOBE_RGB
    return _HEIC_PRIMARIES.get(named.get("color_primaries", 0))


@cache
def _table(matrix: _Matrix) -> ImageFilter.Color3DLUT:
    def convert(*colour: float) -> tuple[float, ...]:
        light = [part**_ADOBE_GAMMA if matrix is _ADOBE_RGB else _linear(part) for part in colour]
        return tuple(_encoded(sum(a * b for a, b in zip(row, light, strict=True))) for row in matrix)

    return ImageFilter.Color3DLUT.generate(25, convert)


def _linear(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4


def _encoded(light: float) -> float:
    light = min(1.0, max(0.0, light))
    return light * 12.92 if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
