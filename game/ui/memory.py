"""Keeping the garbage collector and the system's fresh memory out of the frames: both take milliseconds."""

import ctypes
import gc
import sys

# In objects that have been made and not freed. The collector starts by itself only if no time is spare.
_DUE, _OVERDUE = 10_000, 100_000
_MEGABYTE = 1 << 20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def settle_memory() -> None:
    """To be called once the code has been loaded, which is then never searched for garbage."""
    gc.freeze()
    gc.set_threshold(_OVERDUE)
    # Or a picture that lasts one frame is asked from the system, and handed back, in every frame.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, 4 * _MEGABYTE)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 8 * _MEGABYTE)


def is_collection_due() -> bool:
    return gc.get_count()[0] > _DUE


def return_freed_memory() -> None:
    """The GNU C library keeps the gaps that dropped pictures leave, unless it is asked for them."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
