"""The one clock, so that a test can stop it or hurry it in one place."""

from datetime import date, datetime
from time import monotonic, perf_counter, time


def now() -> float:
    """Seconds since 1970, as files are stamped."""
    return time()


def today() -> date:
    return date.fromtimestamp(now())


def written(when: float, pattern: str) -> str:
    """A moment in local time, by a `strftime` pattern."""
    return datetime.fromtimestamp(when).strftime(pattern)


def steady() -> float:
    """Seconds that never go back, for waiting."""
    return monotonic()


def stopwatch() -> float:
    """Seconds that are fine enough to share a frame out among slow jobs."""
    return perf_counter()
