"""Slow work, such as a computer's move or reading a file, in a thread so that no frame waits for it."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, Self, TypeVar

from game.progress import Cancelled, Progress

T = TypeVar("T")

PATIENCE: float | None = 0.03  # seconds
_LONGEST_WAIT = 0.001


class BackgroundTask(Generic[T]):
    """`work` must not touch what the window uses: give it a clone of the position."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.progress = Progress()
        self._outcome: list[T] = []
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._outcome.append(self.progress.follow(work))
        except Cancelled:
            pass
        except Exception as error:
            self._error = error

    def given_a_moment(self) -> Self:
        """For work that is usually quick, so that its result is there for the very next frame."""
        self._thread.join(PATIENCE)
        return self

    @property
    def is_done(self) -> bool:
        self._thread.join(_LONGEST_WAIT)
        return not self._thread.is_alive()

    def result(self) -> T | None:
        """None until it is ready."""
        return self.wait() if self.is_done else None

    def wait(self) -> T:
        """An error in the thread is raised here."""
        self._thread.join()
        if self._error:
            raise self._error
        return self._outcome[0]

    def cancel(self) -> None:
        """The work ends at its next step, and has no result."""
        self.progress.is_cancelled = True
