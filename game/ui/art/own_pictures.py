"""The pixels of a board's own pictures. One that cannot be drawn is left clear."""

import io
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game import progress
from game.formats.boards import board_data
from game.formats.pictures import picture_bytes
from game.formats.pictures.addresses import ADDRESS, MIDDLE, Crop, crop_of
from game.formats.writing.data import each_text
from game.rules.model import Board
from game.ui.art.drawings import rendered

_SMALL_SIDE = 160  # pixels, along the shorter side


def decode_small(board: Board) -> None:
    """Decode a board's small pictures.

    Call it in a thread, as all of a ring's photos would hold up a frame.
    """
    texts: list[object] = []
    each_text(board_data(board), texts.append)
    for address in progress.each([text for text in texts if isinstance(text, str) and ADDRESS.match(text)]):
        _small(address)


def _whole(address: str, side: int) -> Surface:
    return _small(address) if side <= _SMALL_SIDE else decoded(address)


@lru_cache(maxsize=200)
def _small(address: str) -> Surface:
    return decoded(address, _SMALL_SIDE)


def decoded(address: str, shorter_side: int | None = None) -> Surface:
    from PIL import Image

    try:
        picture = Image.open(io.BytesIO(picture_bytes(address))).convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        return Surface((1, 1), pygame.SRCALPHA)
    if shorter_side:
        picture.thumbnail((max(picture.size) * shorter_side // min(picture.size),) * 2)
    return pygame.image.frombytes(picture.tobytes("raw", "BGRA"), picture.size, "BGRA")


def cropped(whole: Surface, size: tuple[int, int], crop: Crop = MIDDLE) -> Surface:
    part = pygame.Rect([round(length) for length in crop.part(whole.size, size[0] / max(1, size[1]))])
    part.size = max(1, part.w), max(1, part.h)
    return pygame.transform.smoothscale(whole.subsurface(part.clamp(whole.get_rect())), size)


def filling(address: str, size: tuple[int, int]) -> Surface:
    """The part that its crop names, in exactly `size`."""
    crop = crop_of(address)
    return cropped(_whole(address, max(size) * crop.zoom // 100), size, crop)


def fitting(address: str, size: tuple[int, int]) -> Surface:
    """All of it, as large as fits into `size`."""
    whole = _whole(address, max(size))
    place = whole.get_rect().fit((0, 0, *size))
    return pygame.transform.smoothscale(whole, (max(1, place.w), max(1, place.h)))


@lru_cache(maxsize=128)
def proportions(address: str) -> float:
    """Return a picture's width over its height."""
    whole = _small(address)
    return whole.width / whole.height


@lru_cache(maxsize=64)
def own_icon(address: str, side: int) -> Surface:
    """A square. A cut-out is whole in it, and a photo fills it up to its rounded corners."""
    whole, size = _whole(address, side), (side, side)
    if pygame.mask.from_surface(whole, 254).count() == whole.width * whole.height:
        icon = cropped(whole, size)
        rounded = rendered('<rect width="100" height="100" rx="12" fill="#fff"/>', (0, 0, 100, 100), size)
        icon.blit(rounded, special_flags=pygame.BLEND_RGBA_MULT)
        return icon
    icon = Surface(size, pygame.SRCALPHA)
    place = whole.get_rect().fit(icon.get_rect())
    icon.blit(pygame.transform.smoothscale(whole, place.size), place)
    return icon


def blit_slanted(onto: Surface, picture: Surface, centre: Vector2, across: Vector2, down: Vector2) -> None:
    """`across` and `down` are where one pixel's step in the picture leads. pygame cannot shear."""
    from PIL import Image

    area, corner = across.cross(down), centre - (across * picture.width + down * picture.height) / 2
    to_x, to_y = Vector2(down.y, -down.x) / area, Vector2(-across.y, across.x) / area
    matrix = *to_x, -to_x.dot(corner), *to_y, -to_y.dot(corner)
    flat = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    slanted = flat.transform(onto.size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC)
    onto.blit(pygame.image.frombytes(slanted.tobytes(), onto.size, "RGBA"))
