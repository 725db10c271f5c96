"""Keeping the garbage collector and the system's fresh memory out of the frames: both take milliseconds."""

import ctypes
import gc
import sys
from collections.abc import Iterator

# In objects that have been made and not freed. The collector starts by itself only if no time is spare.
_DUE, _OVERDUE = 5_000, 100_000
_MEGABYTE = 1 << 20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def settle_memory() -> None:
    """To be called once the code has been loaded, which is then never searched for garbage."""
    gc.freeze()
    gc.set_threshold(_OVERDUE)
    # Or a picture that lasts one frame is asked from the system, and handed back, in every frame.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, 4 * _MEGABYTE)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 8 * _MEGABYTE)


def collect_if_due() -> None:
    """Only among the young objects, which is quick."""
    if gc.get_count()[0] > _DUE:
        gc.collect(0)


def tidying() -> Iterator[None]:
    """A chore for between games. The GNU C library keeps the gaps that pictures leave, unless it is asked."""
    yield
    gc.collect()
    yield
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
