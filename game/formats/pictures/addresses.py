"""Pictures written as `data:` addresses."""

import base64


def is_address(picture: str) -> bool:
    return picture.startswith("data:")


def address_of(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def picture_bytes(address: str) -> bytes:
    try:
        return base64.b64decode(address.partition(",")[2])
    except ValueError:
        return b""
