"""Keeping Python's garbage collector out of the frames, and freed memory out of the process."""

import ctypes
import gc
import sys

# In objects that have been made and not freed. The collector starts by itself only if no time is spare.
_DUE, _OVERDUE = 10_000, 100_000


def set_code_aside() -> None:
    """What has been loaded so far stays for good. Searching it for garbage would take a whole frame."""
    gc.freeze()
    gc.set_threshold(_OVERDUE)


def is_collection_due() -> bool:
    return gc.get_count()[0] > _DUE


def return_freed_memory() -> None:
    """The GNU C library keeps the gaps that dropped pictures leave, unless it is asked for them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
