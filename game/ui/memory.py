"""Keeping the garbage collector out of the frames, and freed memory out of the process."""

import ctypes
import gc
import sys
from collections.abc import Iterator

# In objects that have been made and not freed. The collector starts by itself only if no time is spare.
_DUE, _OVERDUE = 5_000, 100_000


def settle_memory() -> None:
    """What has been loaded so far stays for good: searching it for garbage would take a whole frame."""
    gc.freeze()
    gc.set_threshold(_OVERDUE)


def collect_if_due() -> None:
    """Only among the young objects, which is quick."""
    if gc.get_count()[0] > _DUE:
        gc.collect(0)


def tidying() -> Iterator[None]:
    """A chore for between games. The GNU C library keeps the gaps that pictures leave, unless it is asked."""
    yield
    gc.collect()
    yield
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
