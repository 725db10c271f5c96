"""Pictures that are drawn once and kept, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from game.ui.core.theme import DEFAULT_THEME, Theme

Make = Callable[[], pygame.Surface]

# In screens: the largest picture on each pool, and the pool's room. With one pool for all, the
# texts and middling pictures that change at every move would push out the buttons and the costly grounds.
_POOLS = ((0.02, 1.2), (0.15, 1.5), (float("inf"), 5.2))
_TEXTS = 0.9


class _Pool:
    def __init__(self, room: float) -> None:
        self.room = room
        self.kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Make) -> pygame.Surface:
        if (picture := self.kept.get(key)) is None:
            self.put(key, picture := make())
        else:
            self.kept.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: pygame.Surface) -> None:
        self.kept[key] = picture
        self.room -= _weight(picture)
        while self.room < 0 and len(self.kept) > 1:
            self.room += _weight(self.kept.popitem(last=False)[1])


class PictureCache:
    """They hold for one size of screen, one `text_scale` and one `theme`."""

    def __init__(
        self, screen: tuple[int, int], text_scale: float = 1.0, theme: Theme = DEFAULT_THEME
    ) -> None:
        self.text_scale, self.theme = text_scale, theme
        self._pixels = screen[0] * screen[1]
        self._pools = [_Pool(room * self._pixels) for _, room in _POOLS]
        self.texts = _Pool(_TEXTS * self._pixels)
        self.table = _Pool(0)  # the one picture to which every close-up returns
        self._making = 0  # how many pictures, one inside the other

    def get(self, key: Hashable, make: Make) -> pygame.Surface:
        for pool in self._pools:
            if (picture := pool.kept.get(key)) is not None:
                pool.kept.move_to_end(key)
                return picture
        self._making += 1
        try:
            picture = make()
        finally:
            self._making -= 1
        pool = self._pools[sum(_weight(picture) > most * self._pixels for most, _ in _POOLS)]
        # A part of a kept picture is seldom wanted again: it is the first to go, or if large is not kept.
        if self._making and pool is self._pools[-1]:
            return picture
        pool.put(key, picture)
        if self._making:
            pool.kept.move_to_end(key, last=False)
        return picture


def _weight(picture: pygame.Surface) -> int:
    return picture.width * picture.height + 500
