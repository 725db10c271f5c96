"""Pictures that are drawn once and kept, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

_SCREENS = 6


class Sprites:
    def __init__(self, screen: tuple[int, int]) -> None:
        self._room = _SCREENS * screen[0] * screen[1]
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (sprite := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return sprite
        sprite = self._kept[key] = make()
        self._room -= _weight(sprite)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _weight(self._kept.popitem(last=False)[1])
        return sprite


def _weight(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height + 500
