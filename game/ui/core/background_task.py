"""Slow work, such as a computer player's move, in a thread so that no frame waits for it."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

_LONGEST_WAIT = 0.001


class BackgroundTask(Generic[T]):
    """`work` must not touch what the window uses: give it a clone of the position."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._outcome: list[T] = []
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._outcome.append(work())
        except Exception as error:
            self._error = error

    def result(self) -> T | None:
        """None until it is ready."""
        self._thread.join(_LONGEST_WAIT)
        return None if self._thread.is_alive() else self.wait()

    def wait(self) -> T:
        """An error in the thread is raised here."""
        self._thread.join()
        if self._error:
            raise self._error
        return self._outcome[0]
