"""Whether two boards are the same, though one has been sent and so has had its pictures written anew."""

from typing import Any

from game.formats.boards import board_data
from game.formats.in_effect import PICTURE_KEYS, without_unused_parts
from game.formats.pictures.addresses import crop_of, is_address, picture_bytes
from game.rules.model import Board


def are_alike(one: Board, other: Board) -> bool:
    """In all that is in effect, apart from the name."""
    first, second = (without_unused_parts(board_data(board), board) | {"name": ""} for board in (one, other))
    return _alike(first, second, "")


def _alike(one: Any, other: Any, key: str) -> bool:
    if one == other:
        return True
    if isinstance(one, dict) and isinstance(other, dict):
        pairs = ((one.get(name, {}), other.get(name, {}), name) for name in {**one, **other})
        return all(_alike(*pair) for pair in pairs)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(_alike(*pair, "") for pair in zip(one, other, strict=True))
    if key in PICTURE_KEYS and is_address(str(one)) and is_address(str(other)):
        from game.formats.pictures.photos import look_alike

        return crop_of(one) == crop_of(other) and look_alike(picture_bytes(one), picture_bytes(other))
    return False
