"""Noticing that the player has changed a file among their boards."""

from game.storage.library import own_folder, stamp

_LOOK_EVERY = 0.5


class FolderWatch:
    def __init__(self) -> None:
        self._stamp = stamp(own_folder())
        self._waited = 0.0

    def has_changed(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited < _LOOK_EVERY:
            return False
        before, self._stamp, self._waited = self._stamp, stamp(own_folder()), 0
        return before != self._stamp
