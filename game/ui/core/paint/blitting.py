"""Placing one picture on another, in pixels."""

from typing import NamedTuple

import pygame

from game.ui.core.boxes import Point


class Placed(NamedTuple):
    """A part of a prop. `offset` leads from the prop's middle to its own, in pixels."""

    picture: pygame.Surface
    offset: Point = (0, 0)
    opacity: float = 1.0


def place(target: pygame.Surface, image: pygame.Surface, centre: Point, opacity: float = 1.0) -> None:
    """Blit by the centre."""
    blit_faded(target, image, corner_of(image, centre), opacity)


def corner_of(image: pygame.Surface, centre: Point) -> tuple[int, int]:
    return round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)


def blit_faded(target: pygame.Surface, image: pygame.Surface, corner: Point, opacity: float) -> None:
    """Leaves a shared `image` as it was."""
    if opacity < 1:
        image = image.subsurface(image.get_rect())  # shares the pixels, but has an opacity of its own
        image.set_alpha(round(255 * max(0.0, opacity)))
    target.blit(image, corner)
