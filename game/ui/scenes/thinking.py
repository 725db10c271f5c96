"""A computer player's thought or other slow work, in a thread of its own so that no frame waits for it."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

_PATIENCE = 0.001


class Thought(Generic[T]):
    """`think` must work on a clone of the position."""

    def __init__(self, think: Callable[[], T]) -> None:
        self._future: Future[T] = Future()
        Thread(target=self._run, args=[think], daemon=True).start()

    def _run(self, think: Callable[[], T]) -> None:
        try:
            self._future.set_result(think())
        except Exception as error:
            self._future.set_exception(error)

    def result(self) -> T | None:
        """None until it is ready. An error in the thread is raised here."""
        return self._future.result() if wait([self._future], _PATIENCE).done else None
