"""Pictures that are drawn once and kept, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

Make = Callable[[], pygame.Surface]

# In screens: the largest picture on each shelf, and the shelf's room. With one shelf for all, the
# texts and middling pictures that change at every move would push out the buttons and the costly grounds.
_SHELVES = ((0.02, 0.9), (0.15, 0.9), (float("inf"), 4.6))
_TEXTS = 0.9
_SET_ASIDE = 0.5


class _Shelf:
    def __init__(self, room: float) -> None:
        self.room = room
        self.kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Make) -> pygame.Surface:
        if (sprite := self.kept.get(key)) is None:
            self.put(key, sprite := make())
        else:
            self.kept.move_to_end(key)
        return sprite

    def put(self, key: Hashable, sprite: pygame.Surface) -> None:
        self.kept[key] = sprite
        self.room -= _weight(sprite)
        while self.room < 0 and len(self.kept) > 1:
            self.room += _weight(self.kept.popitem(last=False)[1])


class Sprites:
    """They hold for one size of screen and one `text_scale`."""

    def __init__(self, screen: tuple[int, int], text_scale: float = 1.0) -> None:
        self.text_scale = text_scale
        self._pixels = screen[0] * screen[1]
        self._shelves = [_Shelf(room * self._pixels) for _, room in _SHELVES]
        self.texts = _Shelf(_TEXTS * self._pixels)
        # For a fixed set of pictures that are seldom shown, and then all at once.
        self.lasting = _Shelf(_SET_ASIDE * self._pixels)

    def get(self, key: Hashable, make: Make) -> pygame.Surface:
        for shelf in self._shelves:
            if (sprite := shelf.kept.get(key)) is not None:
                shelf.kept.move_to_end(key)
                return sprite
        sprite = make()
        self._shelves[sum(_weight(sprite) > most * self._pixels for most, _ in _SHELVES)].put(key, sprite)
        return sprite


def _weight(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height + 500
