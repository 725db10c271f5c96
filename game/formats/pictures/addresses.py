"""Pictures written as `data:` addresses."""

import base64
import re

from game.formats.pictures.kinds import kind_of_picture

MIDDLE = (50, 50)

ADDRESS = re.compile(r"data:image/[\w+]+(?:;crop=\w+)?;base64,[\w+/=]+")  # as the game writes one
_CROP = re.compile(r"data:[^,]{0,40};crop=([0-9]{1,3})x([0-9]{1,3});")


def is_address(picture: str) -> bool:
    return picture.startswith("data:")


def address_of(data: bytes) -> str:
    return f"data:image/{kind_of_picture(data)};base64,{base64.b64encode(data).decode()}"


def picture_bytes(address: str) -> bytes:
    try:
        return base64.b64decode(address.partition(",")[2])
    except ValueError:
        return b""


def crop_of(address: str) -> tuple[int, int]:
    """How far right and how far down the part lies that is shown, from 0 to 100."""
    found = _CROP.match(address)
    return (min(100, int(found[1])), min(100, int(found[2]))) if found else MIDDLE


def with_crop(address: str, crop: tuple[int, int]) -> str:
    kind, _, data = address.partition(",")
    return f"{kind.partition(';')[0]}{'' if crop == MIDDLE else ';crop={}x{}'.format(*crop)};base64,{data}"
