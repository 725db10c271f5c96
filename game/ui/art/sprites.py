"""Pictures that are drawn once and kept, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

# In screens: the largest picture on each shelf, and the shelf's room. With one shelf for all, the
# middling pictures that change at every move would push out the letters and the costly grounds.
_SHELVES = ((0.02, 1.6), (0.15, 1.4), (float("inf"), 4.6))
_SET_ASIDE = 0.5


class _Shelf:
    def __init__(self, largest: float, room: float) -> None:
        self.largest, self.room = largest, room
        self.kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def put(self, key: Hashable, sprite: pygame.Surface) -> None:
        self.kept[key] = sprite
        self.room -= _weight(sprite)
        while self.room < 0 and len(self.kept) > 1:
            self.room += _weight(self.kept.popitem(last=False)[1])


class Sprites:
    """They hold for one size of screen and one `text_scale`."""

    def __init__(self, screen: tuple[int, int], text_scale: float = 1.0) -> None:
        self.text_scale = text_scale
        pixels = screen[0] * screen[1]
        self._shelves = [_Shelf(largest * pixels, room * pixels) for largest, room in _SHELVES]
        self._set_aside = _Shelf(_SET_ASIDE * pixels, _SET_ASIDE * pixels)
        self._making = 0

    def holds(self, key: Hashable) -> bool:
        return any(key in shelf.kept for shelf in self._shelves)

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        for shelf in self._shelves:
            if (sprite := shelf.kept.get(key)) is not None:
                # A ground that is being painted into another picture has served, and may go first.
                shelf.kept.move_to_end(key, last=not (self._making and shelf is self._shelves[-1]))
                return sprite
        self._making += 1
        try:
            sprite = make()
        finally:
            self._making -= 1
        shelf = next(shelf for shelf in self._shelves if _weight(sprite) <= shelf.largest)
        shelf.put(key, sprite)
        shelf.kept.move_to_end(key, last=not (self._making and shelf is self._shelves[-1]))
        return sprite

    def lasting(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For a fixed set of pictures that are seldom shown, and then all at once."""
        if key not in self._set_aside.kept:
            self._set_aside.put(key, make())
        return self._set_aside.kept[key]


def _weight(sprite: pygame.Surface) -> int:
    return sprite.width * sprite.height + 500
