"""How far slow work has come, and the way to cancel it.

Slow code calls `expect` and `advance`. They do nothing unless the work runs under `Progress.follow`.
"""

from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class Cancelled(BaseException):
    """Ends the work at its next step. Like KeyboardInterrupt, it passes through `except Exception`."""


@dataclass
class _Stage:
    total: int = 0  # 0 while that is unknown
    done: int = 0


class Progress:
    def __init__(self) -> None:
        self.stages = [_Stage()]  # each lies within one step of the one before
        self.is_cancelled = False

    @property
    def share(self) -> float:
        share = 0.0
        for stage in self.stages[::-1]:
            share = min(1.0, (stage.done + share) / stage.total) if stage.total else 0.0
        return share

    def follow(self, work: Callable[[], T]) -> T:
        token = _current.set(self)
        try:
            return work()
        finally:
            _current.reset(token)


_current: ContextVar[Progress | None] = ContextVar("progress", default=None)


def expect(steps: int) -> None:
    """Begin a stage of so many steps."""
    if progress := _current.get():
        progress.stages[-1] = _Stage(steps)


def advance(steps: int = 1) -> None:
    """Raises `Cancelled` if the work has been cancelled."""
    if progress := _current.get():
        if progress.is_cancelled:
            raise Cancelled
        progress.stages[-1].done += steps


def stop_if_cancelled() -> None:
    advance(0)


def each(items: Collection[T]) -> Iterator[T]:
    """A stage with one step for each item. The work on an item may have stages of its own."""
    expect(len(items))
    stages = (_current.get() or Progress()).stages
    for item in items:
        stages.append(_Stage())
        try:
            yield item
        finally:
            stages.pop()
        advance()
