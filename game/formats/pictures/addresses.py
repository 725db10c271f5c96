"""Pictures written as `data:` addresses."""

import base64
import re
from typing import NamedTuple

from game.formats.pictures.kinds import kind_of_picture

MOST_ZOOM = 800


class Crop(NamedTuple):
    """Which part of a picture is shown, in per cent: how far right, how far down, and how much enlarged."""

    across: int = 50
    down: int = 50
    zoom: int = 100

    def part(self, whole: tuple[float, float], shape: float) -> tuple[float, float, float, float]:
        """Return the part's left, top, width and height. `shape` is its width over its height."""
        width = min(whole[0], whole[1] * shape) * 100 / self.zoom
        height = min(whole[1], width / shape)
        return (whole[0] - width) * self.across / 100, (whole[1] - height) * self.down / 100, width, height

    def changed(self, across: float = 0, down: float = 0, zoom: float = 0) -> "Crop":
        """Return the crop with these added, as far as they can be."""
        return Crop(
            min(100, max(0, round(self.across + across))),
            min(100, max(0, round(self.down + down))),
            min(MOST_ZOOM, max(100, round(self.zoom + zoom))),
        )

    def data(self, file: str) -> object:
        """Return the picture as a board file names it."""
        zoom = {"zoom": self.zoom} if self.zoom != MIDDLE.zoom else {}
        return file if self == MIDDLE else {"file": file, "across": self.across, "down": self.down, **zoom}


MIDDLE = Crop()

ADDRESS = re.compile(r"data:image/[\w+]+(?:;crop=\w+)?;base64,[\w+/=]+")  # as the game writes one
_CROP = re.compile(r"data:[^,]{0,40};crop=([0-9]{1,3})x([0-9]{1,3})(?:x([0-9]{1,3}))?;")


def is_address(picture: str) -> bool:
    return picture.startswith("data:")


def address_of(data: bytes) -> str:
    return f"data:image/{kind_of_picture(data)};base64,{base64.b64encode(data).decode()}"


def picture_bytes(address: str) -> bytes:
    try:
        return base64.b64decode(address.partition(",")[2])
    except ValueError:
        return b""


def crop_of(address: str) -> Crop:
    found = _CROP.match(address)
    return Crop(*map(int, found.groups("100"))).changed() if found else MIDDLE


def with_crop(address: str, crop: Crop) -> str:
    kind, _, data = address.partition(",")
    numbers = "x".join(map(str, crop[:2] if crop.zoom == MIDDLE.zoom else crop))
    return f"{kind.partition(';')[0]}{'' if crop == MIDDLE else f';crop={numbers}'};base64,{data}"
