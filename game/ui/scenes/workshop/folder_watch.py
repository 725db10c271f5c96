"""Noticing that the player has changed a file among their boards."""

from game.storage.library import own_boards

_LOOK_EVERY = 0.5


class FolderWatch:
    def __init__(self) -> None:
        self._boards = own_boards()
        self._waited = 0.0

    def has_changed(self, seconds: float) -> bool:
        self._waited += seconds
        if self._waited < _LOOK_EVERY:
            return False
        before, self._boards, self._waited = self._boards, own_boards(), 0
        return before != self._boards
