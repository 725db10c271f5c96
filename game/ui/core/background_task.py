"""A computer player's thought or other slow work, in a thread of its own so that no frame waits for it."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

_PATIENCE = 0.001


class BackgroundTask(Generic[T]):
    """`think` must work on a clone of the position."""

    def __init__(self, think: Callable[[], T]) -> None:
        self._outcome: list[T] = []
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, args=[think], daemon=True)
        self._thread.start()

    def _run(self, think: Callable[[], T]) -> None:
        try:
            self._outcome.append(think())
        except Exception as error:
            self._error = error

    def result(self) -> T | None:
        """None until it is ready."""
        self._thread.join(_PATIENCE)
        return None if self._thread.is_alive() else self.wait()

    def wait(self) -> T:
        """An error in the thread is raised here."""
        self._thread.join()
        if self._error:
            raise self._error
        return self._outcome[0]
